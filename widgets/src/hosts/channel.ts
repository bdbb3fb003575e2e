// A line to a running session: an anywidget's model, or the site's Python worker.

/** Each part of the state has a name such as `_scene`, holds JSON, and fires `change:_scene`. */
export interface Channel {
  get(part: string): string;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
  send(request: object): void;
}
