// What a form's part says for itself, in the language that its form has given it.

import type { AnyModel } from "@anywidget/types";

import { isInEditor } from "../storage/address";

export type Worded = { _words: Record<"saved" | "no_answer" | "no_answer_in_lab", string> };

/** For when the kernel is silent. A dead kernel and a busy one look alike from here. */
export function noAnswer(model: Pick<AnyModel<Worded>, "get">): string {
  return model.get("_words")[isInEditor() ? "no_answer_in_lab" : "no_answer"];
}
