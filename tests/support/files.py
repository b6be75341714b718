import os


def tree(folder):
    return {
        str(p.relative_to(folder)): (
            p.lstat().st_mode,
            os.readlink(p) if p.is_symlink() else p.is_file() and p.read_bytes(),
        )
        for p in folder.rglob("*")
    }
