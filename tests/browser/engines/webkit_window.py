"""The least browser that WebKitWebDriver can drive. It prints its pages' console.

WebKit's own MiniBrowser is driven only as a private window, whose console WebKit never prints.
"""

from ctypes import CDLL, CFUNCTYPE, c_void_p
from ctypes.util import find_library


def main():
    library = CDLL(find_library("webkit2gtk-4.1"))

    def call(name, *arguments):
        function = getattr(library, name)
        function.restype = c_void_p
        return c_void_p(function(*arguments))

    def connect(sender, signal, handler):
        call("g_signal_connect_data", sender, signal, handler, None, None, 0)

    call("gtk_init", None, None)
    view_type = call("webkit_web_view_get_type")
    view = call("g_object_new", view_type, b"is-controlled-by-automation", True, None)
    settings = call("webkit_web_view_get_settings", view)
    call("webkit_settings_set_enable_write_console_messages_to_stdout", settings, True)
    window = call("gtk_window_new", 0)
    call("gtk_container_add", window, view)
    call("gtk_widget_show_all", window)

    @CFUNCTYPE(c_void_p)
    def give_view():
        return view.value

    @CFUNCTYPE(None, c_void_p, c_void_p)
    def start_session(_context, session):
        about = call("webkit_application_info_new")
        call("webkit_application_info_set_name", about, b"MiniBrowser")
        call("webkit_automation_session_set_application_info", c_void_p(session), about)
        connect(c_void_p(session), b"create-web-view", give_view)

    context = call("webkit_web_view_get_context", view)
    call("webkit_web_context_set_automation_allowed", context, True)
    connect(context, b"automation-started", start_session)
    connect(view, b"close", library.gtk_main_quit)
    call("gtk_main")


if __name__ == "__main__":
    main()
