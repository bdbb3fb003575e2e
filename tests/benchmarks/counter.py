"""The baseline: the least that an anywidget can do with a kernel."""

COUNTER_CELL = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({model, el}) {
        const button = Object.assign(document.createElement("button"), {className: "counter"});
        const show = () => { button.textContent = model.get("count") };
        button.onclick = () => model.send({});
        model.on("change:count", show);
        show();
        el.append(button);
    }}"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''
