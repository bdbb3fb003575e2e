"""An action button, pressed with no browser."""

from unittest.mock import patch


def replies_to(button, request):
    with patch.object(button, "send") as send:
        button._handle_custom_msg(request, [])
    return [call.args[0] for call in send.call_args_list]


def pressed(button):
    """The reply to a press: its `problem` is empty if all went well."""
    (reply,) = replies_to(button, {"do": "work", "press": "1"})
    return reply
