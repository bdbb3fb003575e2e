// Python in a web worker. It takes seconds to start, so a recording of its first scene stands in.

import type { Config, Request, Scene } from "../protocol.generated";
import { FOLDER } from "../storage/values";
import { SITE_KEY } from "../storage/kept-games";
import type { Host } from "./host";

/** A table whose Python has started. */
export interface Started {
  host: Host;
  /** Resolves once all that was sent has been answered. */
  caughtUp(): Promise<void>;
}

const keepsPlace = (request: Request) => request.do === "language" || request.do === "wear";

export class WorkerHost implements Host {
  private early: Request[] = [];
  private python: Host | undefined;
  /** Python's own copy of the scene on show, which must not move the view back to its start. */
  private stoodInFor: Scene | undefined;
  private replied: (problem?: string) => void = () => undefined;
  private signal = new AbortController().signal;

  /** `waits` is called at each request that must wait for Python. */
  constructor(
    private readonly recording: Host,
    private readonly waits: () => void,
  ) {
    // Python starts in English, whichever language the recording was loaded in.
    const { language } = recording.config();
    if (language !== "en") this.early.push({ do: "language", language });
  }

  config(): Config {
    const config = (this.python ?? this.recording).config();
    // The sites of one account on a shared host share its storage.
    return { ...config, key: config.key && `${SITE_KEY}${FOLDER}${config.key}` };
  }

  scene(): Scene {
    const scene = (this.python ?? this.recording).scene();
    return scene === this.stoodInFor ? { ...scene, opens_at: null } : scene;
  }

  earlier(): string {
    return (this.python ?? this.recording).earlier();
  }

  send(request: Request): void {
    this.python?.send(request);
    if (this.python ?? request.do === "here") return;
    // A child who has to wait taps again, and means only the last tap.
    const kind = (one: Request) => keepsPlace(one) && one.do;
    this.early = [...this.early.filter((one) => kind(one) !== kind(request)), request];
    if (!keepsPlace(request)) this.waits();
    else if (this.early.every(keepsPlace)) this.recording.send(request);
  }

  watch(replied: (problem?: string) => void, signal: AbortSignal): void {
    [this.replied, this.signal] = [replied, signal];
    this.recording.watch(replied, signal);
  }

  /** Puts the early requests to Python, and then shows the view where they have led. */
  async handOver(started: Started): Promise<void> {
    const { host } = started;
    let problem: string | undefined;
    host.watch((text) => (this.python ? this.replied(text) : (problem ??= text)), this.signal);
    const scene = host.scene();
    const textOf = (one: Scene) => "saved" in one && one.saved;
    if (textOf(scene) === textOf(this.recording.scene())) this.stoodInFor = scene;
    // One that makes the view keep its place must not be the last.
    while (this.early.length) {
      const first = this.early.findIndex(keepsPlace);
      const [request] = this.early.splice(Math.max(first, 0), 1) as [Request];
      host.send(request);
      await started.caughtUp();
    }
    this.python = host;
    this.replied(problem);
  }
}
