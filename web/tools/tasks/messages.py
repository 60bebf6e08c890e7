"""`python build.py messages`"""

from argparse import ArgumentParser

from web.site import catalogues


def main(arguments: list[str]) -> int:
    ArgumentParser(prog="build.py messages").parse_args(arguments)
    for path, missing in catalogues.update().items():
        print(f"{path.name}: {missing} to translate")
    return 0
