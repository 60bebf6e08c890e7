"""The one style sheet, with its fonts, patterns and drawings."""

from web.paths import NODE_MODULES, STATIC
from web.site import catalogues, drawings
from web.site.files import Files

# The package, the family and the weights that we use. Other scripts fall to the system's fonts.
FONTS = (
    ("alegreya-sans", "Alegreya Sans", (500, 700)),
    ("fraunces", "Fraunces", (600,)),
    ("el-messiri", "El Messiri", (600,)),
)
# The folders of `static/css`. Each can override those before it.
LAYERS = ("shell", "storage", "table", "nefertiti", "phone", "shelf", "stella", "large-print")


def styles() -> Files:
    files = {image.name: image.read_bytes() for image in (STATIC / "css").rglob("*.svg")}
    rules = []
    for package, family, weights in FONTS:
        for weight in weights:
            name = f"{package}-latin-{weight}-normal.woff2"
            files[name] = (NODE_MODULES / "@fontsource" / package / "files" / name).read_bytes()
            rules.append(
                f'@font-face {{ font-family: "{family}"; font-weight: {weight}; '
                f'font-display: swap; src: url("{name}") format("woff2"); }}'
            )
    sheets = [path for layer in LAYERS for path in sorted((STATIC / "css" / layer).rglob("*.css"))]
    rules += [sheet.read_text("utf-8") for sheet in sheets]
    # The page holds the state of loading in every language, to show it before any screen.
    rules += [
        f'html[lang="{code}"] .status:not([lang="{code}"]) {{ display: none; }}'
        for code in catalogues.languages()
    ]
    rules += drawings.rules()
    # A browser fetches a portrait only when it shows one.
    for face in sorted((STATIC / "faces").glob("*.webp")):
        files[face.name] = face.read_bytes()
        rules.append(f'[data-face={face.stem}] .token {{ background-image: url("{face.name}"); }}')
    return files | {"style.css": "\n".join(rules).encode()}
