// One table on one page. It holds the state, draws it, and does what the parts report.

import { render } from "lit-html";

import type { Host } from "../hosts/host";
import type { Request, Scene, Switches } from "../protocol.generated";
import { changeSettings, settings } from "../storage/address";
import { Autosave } from "../storage/autosave";
import { chooseFile, saveFile } from "../storage/files";
import { keepLanguage } from "../storage/language";
import { Badges, NO_BADGE } from "./badges";
import { Bookmark } from "./bookmark";
import { Connection } from "./connection";
import { Dragging } from "./dragging";
import { FirstTries } from "./first-tries";
import { keepingFocus } from "./focus";
import { FullScreen } from "./full-screen";
import { listenToKeys } from "./keys";
import { Mover } from "./motion";
import { Notices } from "./notices";
import { Alarm, stay } from "./pace";
import { room } from "./parts/room";
import { Playback } from "./playback";
import { PageAround } from "./page-around";
import { keepSwitch, readSettings } from "./settings";
import { playSound, wakeSounds } from "./sounds";
import { Speech } from "./speech";
import { type Action, cardsAreOut, label, type Report, type State } from "./state";
import { listenToTaps } from "./taps";
import { feltAndLine, spoken } from "./telling";

export class View {
  private readonly root = document.createElement("div");
  private readonly closing = new AbortController();
  private readonly alarm = new Alarm();
  private readonly mover = new Mover(this.root);
  private readonly badges: Badges;
  private readonly playback: Playback;
  private readonly connection: Connection;
  private readonly fullScreen: FullScreen;
  private readonly speech: Speech;
  private readonly autosave: Autosave;
  private readonly notices: Notices;
  private readonly dragging: Dragging;
  private readonly bookmark: Bookmark;
  private readonly page: PageAround;
  private menuOpen = false;
  private autoPlay = false;
  private level = "";
  private drawn = { showing: 0, felt: "", at: 0 };

  constructor(
    parent: HTMLElement,
    private readonly host: Host,
  ) {
    const { root, report } = this;
    const { signal } = this.closing;
    const [draw, state] = [() => this.draw(), () => this.state];
    this.playback = new Playback(
      host.scene(),
      host.config().switches,
      (it) => this.send(it),
      new FirstTries((first) => this.badges.record(first)),
    );
    this.badges = new Badges(host, this.playback, (it) => this.send(it), draw);
    this.connection = new Connection(host, root, draw, signal);
    this.fullScreen = new FullScreen(root, draw, signal);
    this.speech = new Speech(() => host.config().language, draw, signal);
    this.autosave = new Autosave(host.config().key, this.text, draw, signal);
    this.notices = new Notices(this.connection, this.autosave, this.speech, this.badges);
    this.dragging = new Dragging(root, this.playback, report, signal);
    listenToTaps(root, this.playback, report, signal);
    listenToKeys(root, state, report, signal);
    host.watch((problem) => this.receive(problem), signal);
    parent.append(Object.assign(root, { className: "trash-table", tabIndex: -1 }));
    this.page = new PageAround(root, signal);
    this.bookmark = new Bookmark(host, this.playback, this.badges, (it) => this.send(it), signal);
    this.useSettings();
    this.draw();
  }

  close(): void {
    this.closing.abort();
    this.alarm.clear();
    this.root.remove();
  }

  private readonly report: Report = (action, value = "") => {
    // On their own a child needs the words read, and only a tap can start that.
    const begins = this.state.mustBegin && /^(next|tap|put)/.test(action);
    if (begins) this.speech.start([]);
    if (begins && action === "next") this.playback.begin();
    else this.actions[action](value);
    if (this.speech.on) wakeSounds();
    this.draw();
  };

  private readonly actions: Record<Action, (value: string) => unknown> = {
    teacher: () => (this.menuOpen = !this.menuOpen),
    sound: () => this.speech.flip(spoken(this.state)),
    full_screen: () => this.fullScreen.flip(),
    escape: () => (this.menuOpen ? (this.menuOpen = false) : this.fullScreen.leave()),
    close: () => this.notices.first(this.host.config())?.close?.(),

    next: () => this.playback.next(),
    next_again: () => this.playback.next(true),
    back: () => {
      this.autoPlay = false;
      this.playback.back();
    },
    pause: () => (this.autoPlay = false),
    auto_play: () => (this.autoPlay = !this.autoPlay),
    next_turn: () => this.playback.nextTurn(),
    start_again: () => {
      this.badges.handOver();
      this.playback.startAfresh();
    },
    slider: (at) => this.playback.show(this.playback.stops[Number(at)]),
    round: (at) => this.playback.goTo(Number(at)),

    tap: (place) => this.playback.tap(place),
    tap_again: (place) => this.playback.tap(place, true),
    put: (place) => this.playback.put(place),
    say_again: () => {
      this.playback.repeat();
      if (!this.speech.on) this.speech.flip(spoken(this.state));
    },
    hurry: () => this.playback.hurry(),
    hint: () => this.playback.hint(),
    undo: () => this.send({ do: "undo" }),
    next_child: () => this.badges.nextChild(),
    just_questions: () =>
      this.badges.nextChild(this.sceneOf("lesson")?.parts.find(({ id }) => id === "questions")?.at),

    set_up: () => {
      this.bookmark.beforeSettingUp();
      this.send({ do: "set_up" });
    },
    edit: (picked) => {
      const [field = "", value = ""] = picked.split("=");
      this.send({ do: "edit", field, value });
    },
    copy: () => this.copy(this.sceneOf("setting_up")?.line ?? ""),
    cancel: () => this.send({ do: "cancel" }),
    what_happens: () => {
      this.menuOpen = false;
      this.send({ do: "what_happens" });
    },

    badge: (number) => this.wear(Number(number)),
    no_badge: () => this.wear(NO_BADGE),
    again: () => this.badges.practice(),

    level: (id) => this.pickLevel(id),
    play: (choice) => {
      this.speech.start(spoken(this.state));
      this.send({ do: "choose", choice });
    },
    choose: (choice) => this.send({ do: "choose", choice }),
    go_on: (slot) => this.goOn(slot),
    new_game: () => this.autosave.decline(),

    ask_first: () => this.flip("ask_first"),
    spot_numbers: () => this.flip("spot_numbers"),
    odds: () => this.flip("odds"),
    on_my_own: () => this.flip("on_my_own"),
    language: (language) => {
      keepLanguage(language);
      this.send({ do: "language", language });
    },

    play_from_here: () => this.send({ do: "play", plays: this.playback.frame.plays }),
    step_through: () => this.send({ do: "step", plays: this.playback.frame.plays }),
    stop: () => this.send({ do: "stop", plays: this.playback.frame.plays }),
    save: () => saveFile(this.host.config().file_name, this.text),
    take_back: () => {
      this.autosave.takeBack();
      this.send({ do: "take_back" });
    },
    open: () =>
      chooseFile(
        (file) => this.send({ do: "open", file }),
        () => this.tell("unreadable"),
      ),
    forget: () => {
      this.autosave.forgetAll();
      this.tell("forgotten");
    },
  };

  private get state(): State {
    const { playback, speech, menuOpen, autoPlay, level } = this;
    const { offers } = this.autosave;
    const config = this.host.config();
    return {
      config,
      shown: playback,
      ...feltAndLine(config, playback, offers.length > 0, this.badges.wanted),
      practiceLink: playback.frame.kind === "results" ? this.badges.practiceLink : null,
      worn: this.badges.worn,
      offers,
      notice: this.notices.first(config),
      level,
      menuOpen,
      autoPlay,
      fullScreen: this.fullScreen.isOn,
      soundOn: speech.on,
      mustBegin: playback.isOnOwn && speech.isUntouched,
      isHeard: speech.isHeard,
    };
  }

  private get text(): string {
    return this.host.earlier() + this.playback.saved;
  }

  /** The scene, if it is of this kind. */
  private sceneOf<Kind extends Scene["kind"]>(kind: Kind) {
    const { scene } = this.playback;
    return scene.kind === kind ? (scene as Extract<Scene, { kind: Kind }>) : undefined;
  }

  private useSettings(): void {
    const { language, switches, level, unusable } = readSettings(this.host.config());
    Object.assign(this.playback.switches, switches);
    [this.level, this.notices.unusable] = [level, unusable];
    this.checkLevel();
    const [skill, skills] = [settings().get("skill"), this.sceneOf("practice")?.skills];
    if (skill !== null && skills?.includes(skill) === false) unusable.push(`skill=${skill}`);
    if (language !== this.host.config().language) this.send({ do: "language", language });
  }

  /** The link may name a level that the teacher's rules do not allow. */
  private checkLevel(): void {
    const levels = this.sceneOf("lobby")?.levels;
    if (!this.level || !levels || levels.some(({ id }) => id === this.level)) return;
    this.notices.unusable.push(`level=${this.level}`);
    this.level = "";
  }

  private flip(name: keyof Switches): void {
    this.playback.flip(name);
    keepSwitch(name, this.playback.switches[name]);
  }

  private label(name: string): string {
    return label(this.host.config(), name);
  }

  private tell(name: string): void {
    this.notices.message = this.label(name);
    this.draw();
  }

  /** A page that is served over plain HTTP has no clipboard, so the line is shown too. */
  private copy(line: string): void {
    this.notices.message = `${this.label("copied")} ${line}`;
    void (navigator.clipboard as Clipboard | undefined)?.writeText(line).catch(() => undefined);
  }

  private wear(badge: number): void {
    if (this.sceneOf("practice")) this.speech.start([]);
    this.badges.wear(badge);
  }

  private pickLevel(id: string): void {
    this.level = id;
    changeSettings({ level: id });
    const level = this.sceneOf("lobby")?.levels.find((one) => one.id === id);
    if (level && this.speech.on)
      this.speech.say([{ text: level.label, language: this.host.config().language }]);
  }

  private goOn(slot: string): void {
    if (this.sceneOf("lobby")) this.speech.start(spoken(this.state));
    this.send({ do: "go_on", text: this.autosave.goOn(slot) });
  }

  private send(request: Request): void {
    // Nobody comes back for the game of an animal, and it would only be offered to the next child.
    const handsOver = request.do === "choose" && request.choice === "next_child";
    if (handsOver && !this.sceneOf("playing")?.is_named) this.autosave.forget();
    this.connection.send(request);
  }

  private receive(problem = ""): void {
    const { playback, autosave } = this;
    const scene = this.host.scene();
    this.connection.replied();
    this.notices.message = problem;
    if (problem) autosave.refused();
    else playback.open(scene);
    const isRestored = this.bookmark.replied();
    if (!problem && !isRestored && scene.opens_at !== null) {
      const hasReplaced = scene.replaced !== undefined && scene.replaced === scene.id;
      this.notices.mayTakeBack = hasReplaced || (this.notices.mayTakeBack && "replaced" in scene);
      if (hasReplaced) autosave.putAway();
      if (scene.kind === "lobby") this.badges.handOver();
      if (scene.kind === "lobby" && !scene.replaced) changeSettings({ level: null });
      this.level = "";
      autosave.decline();
      this.keepGame();
    }
    if (scene.kind === "setting_up") autosave.decline();
    this.checkLevel();
    this.draw();
  }

  private keepGame(): void {
    const { scene, frame } = this.playback;
    if (scene.kind !== "playing") return;
    const { round, can_undo: hasMoves, can_stop: goesOn } = scene;
    const names = frame.seats.map((at) => scene.seats[at]?.name ?? "");
    const about = { at: Date.now(), round, names, animals: this.host.config().animals };
    if (hasMoves) this.autosave.keep(this.text, { ...about, isOver: !goesOn });
    else this.autosave.forget();
  }

  private draw(): void {
    if (this.closing.signal.aborted) return;
    const { playback, drawn, connection, speech } = this;
    this.autoPlay &&= playback.canGoOn && !playback.isPlaying;
    const { state } = this;
    const { felt } = state;
    const isNew = drawn.showing !== playback.showing || drawn.felt !== felt;
    const droppedAt = isNew || connection.isLate ? this.dragging.tidy() : undefined;
    // Setting it, even to what it is, has the browser style the whole table again.
    if (this.root.lang !== state.config.language) this.root.lang = state.config.language;
    this.page.draw(state.config);
    keepingFocus(this.root, () => render(room(state), this.root));
    if (isNew) {
      this.drawn = { showing: playback.showing, felt, at: performance.now() };
      this.mover.move(playback.motion, droppedAt);
      if (speech.on && !playback.hurried && playback.scene.kind !== "setting_up")
        speech.say(spoken(this.state));
      else speech.hush();
      if (speech.on && playback.hasJustCome) playSound(playback.frame.kind);
    }
    this.alarm.clear();
    const goesOn =
      this.autoPlay || playback.hasMoreToShow || (playback.goesOnAlone && !this.menuOpen);
    if (cardsAreOut(state) && goesOn && !connection.isWaiting) {
      this.alarm.set(this.drawn.at + stay(playback), speech.finished, () => this.report("next"));
    }
  }
}
