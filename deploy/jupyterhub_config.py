"""JupyterHub for a class that edits the notebooks. See docs/publishing.md."""

c = get_config()  # noqa: F821

# Put a proxy with TLS in front of this, as for `wordgame serve`.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Left alone, the hub would write these in the folder that it is started from.
STATE = "/var/lib/wordgame-hub"
c.JupyterHub.cookie_secret_file = f"{STATE}/cookie_secret"
c.JupyterHub.db_url = f"sqlite:///{STATE}/jupyterhub.sqlite"
c.ConfigurableHTTPProxy.pid_file = f"{STATE}/proxy.pid"

# Pupils sign in with their accounts on this machine. List them here.
c.Authenticator.allowed_users = set()

# This runs as the pupil, who gets any notebook that they lack and keeps every edit.
START = 'wordgame lab "$HOME/wordgame" --copy-only && exec jupyterhub-singleuser "$@"'
c.Spawner.cmd = ["sh", "-c", START, "start"]
c.Spawner.default_url = "/lab/tree/wordgame/start.ipynb"
