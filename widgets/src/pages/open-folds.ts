// The folds in a page's own text, such as the teacher's notes, stay open through a reload.

import { PAGE, readValue, writeValue } from "../storage/values";

addEventListener("DOMContentLoaded", () => {
  document
    .querySelectorAll<HTMLDetailsElement>(":is(.jp-RenderedMarkdown, .trash-prose) details")
    .forEach((fold, at) => {
      const name = `${PAGE}:fold:${at}`;
      const save = () => writeValue("tab", name, fold.open);
      fold.open ||= readValue("tab", name) === true;
      fold.addEventListener("toggle", save);
      save();
    });
});
