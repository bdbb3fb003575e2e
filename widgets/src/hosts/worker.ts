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
  ) {}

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
    const isSame = (one: Request) => (one.do === "language") === (request.do === "language");
    this.early = [...this.early.filter((one) => !isSame(one)), request];
    if (this.early.every((one) => one.do === "language")) this.recording.send(request);
    else this.waits();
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
    // A change of language would make the view keep its place, so it goes first.
    while (this.early.length) {
      const first = this.early.findIndex((one) => one.do === "language");
      const [request] = this.early.splice(Math.max(first, 0), 1) as [Request];
      host.send(request);
      await started.caughtUp();
    }
    this.python = host;
    this.replied(problem);
  }
}
