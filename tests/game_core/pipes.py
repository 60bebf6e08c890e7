import os
import subprocess


def unread(*command, cwd):
    """The exit code and standard error of a command whose reader has left."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        done = subprocess.run(command, cwd=cwd, env=env, stdout=pipe, stderr=subprocess.PIPE)
    return done.returncode, done.stderr.decode()
