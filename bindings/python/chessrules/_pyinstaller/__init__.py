"""PyInstaller finds the hook in this folder through an entry point of the package."""

import os


def hook_folders() -> list[str]:
    """The folders that hold hooks."""
    return [os.path.dirname(__file__)]
