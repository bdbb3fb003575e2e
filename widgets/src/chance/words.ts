// What a chance lesson says when its kernel is silent. A dead one and a busy one look alike.

import type { AnyModel } from "@anywidget/types";

import { isInEditor } from "../storage/address";

export type Worded = { _words: Record<"no_answer" | "no_answer_in_lab", string> };

export function noAnswer(model: Pick<AnyModel<Worded>, "get">): string {
  return model.get("_words")[isInEditor() ? "no_answer_in_lab" : "no_answer"];
}
