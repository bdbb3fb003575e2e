"""Chromium's fake camera, fed with pictures of a tablet's real screen."""

from io import BytesIO

from PIL import Image, ImageFilter

from tests.browser.chromium import launch

SIZE = 640, 480
FRAME_TIME = 100


def with_camera(browser, film, whole=False):
    """Another browser, which plays the file `film` again each time that a page opens its camera."""
    flags = "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"
    source = f"--use-file-for-fake-video-capture={film}"
    return launch(browser.browser_type, whole, *flags, source)


def screens(tablet, count):
    """So many of the changing code's frames, one after the other. Its clock must be stopped."""
    tablet.wait_for_function("document.querySelector('dialog[open] canvas')?.width < 100")
    for _ in range(count):
        yield Image.open(BytesIO(tablet.screenshot(type="jpeg"))).convert("L")
        tablet.clock.run_for(FRAME_TIME)


def as_seen(screen, tilt=0, blur=0):
    """Held up to a camera, in whose picture it is four fifths as high, and with less contrast."""
    height = SIZE[1] * 4 // 5
    small = screen.resize((screen.width * height // screen.height, height), Image.LANCZOS)
    picture = Image.new("L", SIZE, 90)
    picture.paste(
        small.point(lambda light: 40 + light * 2 // 3), ((SIZE[0] - small.width) // 2, 48)
    )
    return picture.rotate(tilt, Image.BICUBIC, fillcolor=90).filter(ImageFilter.GaussianBlur(blur))


def write_film(path, pictures):
    gray = bytes([128]) * (SIZE[0] * SIZE[1] // 2)
    header = f"YUV4MPEG2 W{SIZE[0]} H{SIZE[1]} F{1000 // FRAME_TIME}:1 Ip A1:1 C420jpeg\n".encode()
    path.write_bytes(header + b"".join(b"FRAME\n" + one.tobytes() + gray for one in pictures))


def stop_clock(page):
    now = page.evaluate("Date.now()") / 1000
    page.clock.install(time=now - 60)
    page.clock.pause_at(now)
