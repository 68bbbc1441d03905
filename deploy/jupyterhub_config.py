"""JupyterHub for a class that edits the notebooks. See docs/publishing.md."""

c = get_config()  # noqa: F821

# Put a proxy with TLS in front of this, as for `wordgame serve`.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Pupils sign in with their accounts on this machine. List them here.
c.Authenticator.allowed_users = set()

# This runs as the pupil, who gets any notebook that they lack and keeps every edit.
START = 'wordgame lab "$HOME/wordgame" --copy-only && exec jupyterhub-singleuser "$@"'
c.Spawner.cmd = ["sh", "-c", START, "start"]
c.Spawner.default_url = "/lab/tree/wordgame/start.ipynb"
