# PyInstaller's recipe. Run it with `python -m tools.bundle`, which adds the licences and checks.
import sys
from importlib.util import find_spec
from pathlib import Path

from pokewar import __version__
from tools.bundle import HERE, NAME, PACKAGE, ROOT, contents, looks

analysis = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(PACKAGE.parent)],
    hiddenimports=[*contents.modules(PACKAGE), *contents.HIDDEN_IMPORTS],
    binaries=contents.speech_binaries(Path(find_spec("prism").origin).parent),
    excludes=[*contents.LEFT_OUT, *(() if sys.platform == "win32" else contents.ONLY_FOR_WINDOWS)],
    module_collection_mode=dict.fromkeys(contents.KEPT_AS_SOURCE, "py"),
    datas=[
        (str(file), str(Path("pokewar", name).parent))
        for name, file in contents.data_files(ROOT).items()
    ],
)
binaries = [
    entry for entry in analysis.binaries if not entry[0].startswith(contents.SYSTEM_LIBRARIES)
]
datas = [entry for entry in analysis.datas if not entry[0].endswith(contents.UNUSED_DATA)]
icon = looks.icon(Path(workpath))
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name=NAME,
    icon=icon,
    version=looks.windows_details(__version__) if sys.platform == "win32" else None,
    console=False,
    exclude_binaries=True,
    upx=False,  # packed programs alarm virus scanners
)
folder = COLLECT(program, binaries, datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        bundle_identifier="pokewar.PokeWar",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            # The speech library can reach VoiceOver by AppleScript, which macOS refuses without this.
            "NSAppleEventsUsageDescription": "PokeWar speaks through VoiceOver when speech is on.",
            "NSHighResolutionCapable": True,
        },
    )
