// One table on one page. It holds the state, draws it, and does what the parts report.

import { render } from "lit-html";

import type { Host } from "../hosts/host";
import { Patience } from "../hosts/patience";
import { guardAdults } from "../pages/adults";
import type { Choice, Config, Request, Scene } from "../protocol.generated";
import { changeSettings, isInEditor, settings } from "../storage/address";
import { changeChild, childOf } from "../storage/children";
import { chooseFile, saveFile } from "../storage/files";
import { KeptGames, prefixOf } from "../storage/kept-games";
import { keepLanguage } from "../storage/language";
import { followCard, ownBadges } from "../storage/member";
import { tabEntry } from "../storage/tab";
import { hasClassPage } from "../storage/tries";
import { nameOnPage } from "../storage/values";
import { Badges, NO_BADGE } from "./badges";
import { Dragging } from "./dragging";
import { FirstTries } from "./first-tries";
import { bringIntoView, keepingFocus } from "./focus";
import { FullScreen } from "./full-screen";
import { type Bookmark, Keeper } from "./keeper";
import { listenToKeys } from "./keys";
import { Mover } from "./motion";
import { Notices } from "./notices";
import { Alarm, stay } from "./pace";
import { room } from "./parts/room";
import { Playback } from "./playback";
import { PageAround } from "./page-around";
import { lessonsLink, noteSwitches, readSettings } from "./settings";
import { playSound, wakeSounds } from "./sounds";
import { Speech } from "./speech";
import { type Action, cardsAreOut, label, type Report, type State } from "./state";
import { listenToTaps } from "./taps";
import { feltAndLine, spoken } from "./telling";

/** The actions that replace all that is on the felt, after which the table is scrolled into view. */
const OPENINGS = /^(play|go_on|new_game|choose|again|badge|no_badge)$/;

/** The actions that start the reading aloud, on a screen that is made for a child. */
const CHILDS_TAPS =
  /^(touch|level|partner|play|go_on|new_game|again|visit|put_down|languages|\w*badges?)$/;
/** Milliseconds that a picture has to say its name, before its page opens. */
const NAMING = 1200;
const MINUTE = 60_000;

export class View {
  readonly #root = document.createElement("div");
  readonly #closing = new AbortController();
  readonly #alarm = new Alarm();
  readonly #leaving = new Alarm();
  readonly #mover = new Mover(this.#root);
  readonly #badges: Badges;
  readonly #playback: Playback;
  readonly #patience: Patience;
  readonly #fullScreen: FullScreen;
  readonly #speech: Speech;
  readonly #keeper: Keeper;
  readonly #notices: Notices;
  readonly #dragging: Dragging;
  readonly #page: PageAround;
  #sentAt = Date.now();
  #menuOpen = false;
  #autoPlay = false;
  #level = "";
  #partner = "";
  /** A language that has just said its name, which its arrival must not cut off. */
  #named = "";
  #language = { page: "", asked: "" };
  #toldOf: number | undefined;
  /** What has just been tapped, to be said in place of the table's words. */
  #naming: string[] = [];
  #drawn = { showing: 0, felt: "", at: 0 };

  constructor(
    parent: HTMLElement,
    private readonly host: Host,
  ) {
    const { key, name, switches, twins } = host.config();
    // Like tables are drawn in any order, so Python's count of them tells their entries apart.
    const nth = "+".repeat(twins);
    const { signal } = this.#closing;
    const [draw, state] = [() => this.#draw(), () => this.#state];
    followCard();
    guardAdults(() => this.#label("hold"));
    this.#playback = new Playback(
      host.scene(),
      switches,
      this.#send,
      new FirstTries(
        (first) => this.#badges.record(first),
        (frame) => this.#badges.note(frame, "helped"),
      ),
      () => Boolean(this.#badges.worn[0]),
    );
    this.#badges = new Badges(host, this.#playback, this.#send, draw, signal);
    this.#patience = new Patience(draw, signal);
    this.#fullScreen = new FullScreen(this.#root, draw, signal);
    this.#speech = new Speech(() => host.config(), draw, signal);
    const games = new KeptGames(key, nameOnPage(prefixOf(key ?? "") + nth, signal), window, signal);
    this.#keeper = new Keeper(host, this.#playback, this.#badges, games, this.#send);
    this.#notices = new Notices(this.#patience, this.#keeper, games, this.#speech, this.#badges);
    this.#dragging = new Dragging(this.#root, this.#playback, this.#report, signal);
    listenToTaps(this.#root, this.#playback, this.#report, signal);
    listenToKeys(this.#root, state, this.#report, signal);
    for (const use of ["pointerdown", "click", "keydown", "input"])
      this.#root.addEventListener(use, this.#sayInUse, { signal, capture: true });
    host.watch((problem) => this.#receive(problem), signal);
    parent.append(Object.assign(this.#root, { className: "trash-table tt", tabIndex: -1 }));
    this.#page = new PageAround(this.#root, signal);
    const before = tabEntry(
      (key ?? name) + nth,
      () => this.#keeper.entry,
      (text) => {
        const [{ kind }, header] = [host.scene(), host.earlier()];
        if (kind === "practice") return /^\w+ \d \d+ [01]*$/.test(text);
        return !key && (header ? text.startsWith(header) : !text);
      },
      signal,
    ) as Bookmark | undefined;
    void this.#keeper.begin(this.#badges.allow(before)).then(draw);
    this.#useSettings();
    this.#draw();
    this.#resumeSpeech();
  }

  close(): void {
    this.#closing.abort();
    this.#alarm.clear();
    this.#root.remove();
  }

  readonly #report: Report = (action, value = "") => {
    // On their own a child needs the words read, and only a tap can start that.
    const begins = this.#state.mustBegin && /^(next|tap|put)/.test(action);
    const playback = this.#playback;
    const [switches, showing] = [{ ...playback.switches }, playback.showing];
    this.#named = "";
    // So does any first tap on a screen that is made for a child.
    const isChilds = !cardsAreOut(this.#state) || playback.scene.kind === "practice";
    const greets = isChilds && CHILDS_TAPS.test(action) && this.#speech.isUntouched;
    if (begins || greets) this.#speech.start([]);
    if (greets) playback.repeat();
    if (!/^(touch|next)$/.test(action)) this.#badges.justPicked = NO_BADGE;
    if (begins && action === "next") playback.begin();
    else this.#actions[action](value);
    noteSwitches(switches, playback.switches);
    if (OPENINGS.test(action)) bringIntoView(this.#root);
    // Once the next child has begun the lesson, the last one's place is no longer offered back.
    if (playback.scene.kind === "lesson" && playback.hasJustCome) this.#keeper.away = [];
    if (this.#speech.on) wakeSounds();
    // A move changes nothing until Python has answered, and a drawing now would only slow Python.
    const isMove = playback.isPlaying && /^(tap|put)$/.test(action) && showing === playback.showing;
    if (isMove && this.#patience.isWaiting && !this.#patience.isLate) this.#alarm.clear();
    else this.#draw();
  };

  readonly #actions: Record<Action, (value: string) => unknown> = {
    teacher: () => (this.#menuOpen = !this.#menuOpen),
    sound: () => {
      this.#speech.isAskedFor = true;
      this.#speech.flip(spoken(this.#state));
    },
    touch: () => undefined,
    full_screen: () => this.#fullScreen.flip(),
    escape: () => (this.#menuOpen ? (this.#menuOpen = false) : this.#fullScreen.leave()),
    close: () => this.#notices.first(this.host.config())?.close?.(),

    next: () => {
      const { onward } = this.#state;
      if (onward) location.assign(lessonsLink(onward.to));
      else this.#playback.next();
    },
    next_again: () => this.#playback.next(true),
    back: () => {
      this.#autoPlay = false;
      this.#playback.back();
    },
    pause: () => (this.#autoPlay = false),
    auto_play: () => (this.#autoPlay = !this.#autoPlay),
    next_turn: () => this.#playback.nextTurn(),
    start_again: () => {
      this.#badges.handOver();
      this.#playback.startAfresh();
    },
    slider: (at) => this.#playback.show(this.#playback.stops[Number(at)]),
    round: (at) => this.#playback.goTo(Number(at)),

    tap: (place) => this.#playback.tap(place),
    tap_again: (place) => this.#playback.tap(place, true),
    put: (place) => this.#playback.put(place),
    say_again: () => {
      this.#playback.repeat();
      if (!this.#speech.on) this.#speech.flip(spoken(this.#state));
    },
    hurry: () => this.#playback.hurry(),
    hint: () => this.#playback.hint(),
    undo: () => this.#send({ do: "undo" }),
    next_child: () => this.#nextChild(),
    just_questions: () =>
      this.#nextChild(this.#sceneOf("lesson")?.parts.find(({ id }) => id === "questions")?.at),

    set_up: () => this.#send({ do: "set_up" }),
    edit: (picked) => {
      const [field = "", value = ""] = picked.split("=");
      this.#send({ do: "edit", field, value });
    },
    copy: () => this.#copy(this.#sceneOf("setting_up")?.line ?? ""),
    cancel: () => (this.#dialog?.open ? this.#dialog.close() : this.#send({ do: "cancel" })),
    what_happens: () => {
      this.#menuOpen = false;
      this.#send({ do: "what_happens" });
    },

    badge: (number) => this.#badges.pick(Number(number)),
    no_badge: () => this.#badges.pick(NO_BADGE),
    languages: () => this.#playback.show(2),
    done: () => this.#playback.show(0),
    more_badges: () => (this.#badges.offered = []),
    put_down: () => this.#badges.putDown(),
    visit: (to) => this.#visit(to),
    again: () => this.#badges.practice(),

    level: (id) => {
      changeSettings({ level: (this.#level = id) });
      this.#sayPicked(this.#sceneOf("lobby")?.levels, id);
    },
    partner: (id) => this.#sayPicked(this.#sceneOf("lobby")?.partners, (this.#partner = id)),
    play: (choice) => {
      this.#naming = [this.#label("play")];
      this.#send({ do: "choose", choice });
    },
    choose: (choice) => this.#send({ do: "choose", choice }),
    go_on: (slot) => this.#keeper.goOn(slot),
    new_game: () => this.#keeper.newGame(),

    ask_first: () => this.#playback.flip("ask_first"),
    spot_numbers: () => this.#playback.flip("spot_numbers"),
    odds: () => this.#playback.flip("odds"),
    on_my_own: () => this.#playback.flip("on_my_own"),
    language: (language) => {
      const { own } = this.#badges;
      if (own) changeChild(own, { language });
      else this.#language.page = language;
      // A class's tablet is shared, so one child's choice must not become the device's.
      if (!own && !ownBadges().length) keepLanguage(language);
      if (!this.#sceneOf("home")) return;
      // The language's name is said now, since an iPad starts to speak only during a tap.
      this.#speech.start([]);
      if (this.#speech.on)
        this.#speech.say([{ text: this.host.config().languages[language] ?? "", language }]);
      this.#named = language;
    },

    play_from_here: () => this.#send({ do: "play", plays: this.#playback.frame.plays }),
    step_through: () => this.#send({ do: "step", plays: this.#playback.frame.plays }),
    stop: () => this.#send({ do: "stop", plays: this.#playback.frame.plays }),
    save: () => saveFile(this.host.config().file_name, this.#keeper.text),
    take_back: () => this.#keeper.bringBack(),
    open: () =>
      chooseFile(
        (file) => this.#send({ do: "open", file }),
        () => this.#tell("unreadable"),
      ),
    forget: () => this.#dialog?.showModal(),
    forget_all: () => {
      this.#dialog?.close();
      this.#keeper.forgetAll();
      this.#tell("forgotten");
    },
  };

  get #state(): State {
    const { offers } = this.#keeper;
    const config = this.host.config();
    return {
      config,
      shown: this.#playback,
      ...feltAndLine(config, this.#playback, offers.length > 0, this.#badges),
      practiceLink: this.#playback.frame.kind === "results" ? this.#badges.practiceLink : null,
      onward: (this.#playback.steps && !isInEditor() && config.page?.next) || null,
      badges: this.#badges,
      offers,
      notice: this.#notices.first(config, this.#menuOpen),
      level: this.#level,
      partner: this.#partner,
      menuOpen: this.#menuOpen,
      autoPlay: this.#autoPlay,
      fullScreen: this.#fullScreen.isOn,
      soundOn: this.#speech.on,
      mustBegin: this.#playback.isOnOwn && this.#speech.isUntouched,
      isHeard: this.#speech.isHeard,
    };
  }

  #resumeSpeech(): void {
    if (this.#playback.scene.kind === "stepping") return;
    this.#speech.resume(
      () => spoken(this.#state),
      () => {
        this.#playback.hasJustCome ||= this.#playback.isOnOwn && !this.#playback.cursor;
        this.#draw();
      },
    );
  }

  /** The scene, if it is of this kind. */
  #sceneOf<Kind extends Scene["kind"]>(kind: Kind) {
    const { scene } = this.#playback;
    return scene.kind === kind ? (scene as Extract<Scene, { kind: Kind }>) : undefined;
  }

  #useSettings(): void {
    const { language, switches, level, unusable } = readSettings(this.host.config());
    Object.assign(this.#playback.switches, switches);
    [this.#level, this.#notices.unusable] = [level, unusable];
    this.#checkLevel();
    const [skill, skills] = [settings().get("skill"), this.#sceneOf("practice")?.skills];
    if (settings().has("class") && !hasClassPage())
      this.#notices.message = label(this.host.config(), "no_class_page");
    if (skill !== null && skills?.includes(skill) === false) unusable.push(`skill=${skill}`);
    this.#language = { page: language, asked: this.host.config().language };
  }

  /** A child's own language wins over the page's. */
  #followLanguage(): void {
    const { page, asked } = this.#language;
    const badge = this.#badges.own;
    const own = badge ? (childOf(badge).language ?? "") : "";
    const language = own in this.host.config().languages ? own : page;
    if (language !== asked)
      this.#send({ do: "language", language: (this.#language.asked = language) });
  }

  #dress({ language, direction, letters }: Config): void {
    // Setting these, even to what they are, has the browser style the whole table again.
    if (this.#root.lang === language) return;
    Object.assign(this.#root, { lang: language, dir: direction });
    if (letters) document.fonts.add(new FontFace("Trash Andika", letters, { weight: "700" }));
  }

  /** The link may name a level that the teacher's rules do not allow. */
  #checkLevel(): void {
    const levels = this.#sceneOf("lobby")?.levels;
    if (!this.#level || !levels || levels.some(({ id }) => id === this.#level)) return;
    this.#notices.unusable.push(`level=${this.#level}`);
    this.#level = "";
  }

  #label(name: string): string {
    return label(this.host.config(), name);
  }

  #tell(name: string): void {
    this.#notices.message = this.#label(name);
    this.#draw();
  }

  /** A page that is served over plain HTTP has no clipboard, so the line is shown too. */
  #copy(line: string): void {
    this.#notices.message = `${this.#label("copied")} ${line}`;
    void (navigator.clipboard as Clipboard | undefined)?.writeText(line).catch(() => undefined);
  }

  #sayPicked(choices: Choice[] | undefined, picked: string): void {
    this.#naming = [
      `${choices?.find(({ id }) => id === picked)?.label ?? ""}.`,
      this.#label("then_play"),
    ];
  }

  /** A picture says its name, and then its page opens. The list of lessons is part of this page. */
  #visit(to: string): void {
    if (to === "lessons") {
      this.#playback.show(1);
      return;
    }
    const link = [...this.#root.querySelectorAll("a")].find(
      (one) => one.getAttribute("href") === to,
    );
    this.#naming = [
      link?.getAttribute("aria-label") ??
        link?.querySelector(".tt-picture + span")?.textContent ??
        "",
    ];
    this.#draw();
    this.#leaving.set(
      0,
      Promise.race([this.#speech.finished, new Promise<void>((go) => setTimeout(go, NAMING))]),
      () => location.assign(to),
    );
  }

  #nextChild(cursor?: number): void {
    this.#keeper.putAway();
    this.#badges.nextChild(cursor);
  }

  /** It asks before the kept games are cleared. A sandboxed frame has no `confirm`. */
  get #dialog(): HTMLDialogElement | null {
    return this.#root.querySelector("dialog");
  }

  readonly #send = (request: Request) => {
    this.#sentAt = Date.now();
    this.#patience.start();
    this.host.send(request);
  };

  /** Binder ends a server that hears nothing for ten minutes, and stepping tells it nothing. */
  readonly #sayInUse = () => {
    if (Math.abs(Date.now() - this.#sentAt) < MINUTE) return;
    this.#sentAt = Date.now();
    this.host.send({ do: "here" });
  };

  #receive(problem = ""): void {
    this.#patience.stop();
    this.#notices.message = problem;
    if (problem) this.#keeper.refused();
    else this.#keeper.receive();
    const { kind, opens_at, replaces } = this.#playback.scene;
    if (!problem && opens_at !== null) {
      if (kind === "lobby" && replaces) this.#badges.handOver(ownBadges().length > 0);
      // `Badges.update` puts the first child's badge back on, from the tab's storage.
      else if (kind === "lobby") this.#badges.worn = {};
      if (kind === "lobby" && !replaces) changeSettings({ level: null });
      this.#level = this.#partner = "";
    }
    this.#checkLevel();
    this.#draw();
    // Practice has nothing to say until its first question comes.
    this.#resumeSpeech();
  }

  #draw(): void {
    if (this.#closing.signal.aborted) return;
    const [playback, speech] = [this.#playback, this.#speech];
    this.#autoPlay &&= playback.canGoOn && !playback.isPlaying;
    this.#badges.update();
    this.#followLanguage();
    const state = this.#state;
    const { felt } = state;
    const isNew = this.#drawn.showing !== playback.showing || this.#drawn.felt !== felt;
    if (isNew && cardsAreOut(state)) this.#badges.growIfFinished();
    const droppedAt = isNew || this.#patience.isLate ? this.#dragging.tidy() : undefined;
    this.#dress(state.config);
    this.#page.draw(state);
    keepingFocus(this.#root, () => render(room(state), this.#root));
    if (isNew) {
      this.#drawn = { showing: playback.showing, felt, at: performance.now() };
      this.#mover.move(playback.motion, droppedAt);
      // Of the computer's turn, only whose it is is said.
      const { stay: isComputers, kind, turn } = playback.frame;
      const isTold = isComputers && this.#toldOf === turn;
      this.#toldOf = isComputers ? turn : undefined;
      if (!speech.on || playback.hurried || playback.scene.kind === "setting_up") speech.hush();
      else if (!isTold && !this.#naming.length && !this.#named) speech.say(spoken(state));
      const isCheerless = kind.endsWith("won") && playback.isComputer(turn);
      if (speech.on && playback.hasJustCome && !isCheerless) playSound(kind);
    }
    const naming = this.#naming
      .splice(0)
      .map((text) => ({ text: text.trim(), language: state.config.language }));
    if (speech.on && naming.length) speech.say(naming);
    this.#alarm.clear();
    const goesOn =
      this.#autoPlay || playback.hasMoreToShow || (playback.goesOnAlone && !this.#menuOpen);
    if (cardsAreOut(state) && goesOn && !this.#patience.isWaiting) {
      const heard = playback.frame.stay ? Promise.resolve() : speech.finished;
      this.#alarm.set(this.#drawn.at + stay(playback), heard, () => this.#report("next"));
    }
  }
}
