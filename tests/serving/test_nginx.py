import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

from servers import Server, free_port

RECIPE = Path(__file__).parents[2] / "deploy/nginx.conf"


def nginx_command(nginx, folder, port, upstream_ports):
    """The recipe as it is published, with only its ports and its folder changed."""
    site = (
        RECIPE.read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/wordgame", str(folder))
    )
    for published, real in zip((8867, 8868), upstream_ports, strict=True):
        site = site.replace(f":{published};", f":{real};")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch}\n{site} }}")
    (folder / "passwords").write_text("class:{PLAIN}tiles\n")
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem"
    subprocess.run(
        [*certificate.split(), "-out", "certificate.pem"],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    return [nginx, "-e", "stderr", "-c", str(folder / "nginx.conf")]


def test_the_nginx_recipe_keeps_a_visitor_on_one_server_and_survives_its_loss(
    new_visitor, needs, tmp_path
):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not (nginx and shutil.which("openssl")):
        needs("This test needs nginx and openssl (apt install nginx-light openssl).")
    with ExitStack() as running:
        servers = [
            running.enter_context(
                Server.wordgame("serve", "--preheat", "0", "--base-path", "/words/")
            )
            for _ in range(2)
        ]
        port = free_port()
        running.enter_context(
            Server(nginx_command(nginx, tmp_path, port, [server.port for server in servers]), port)
        )
        start = f"https://127.0.0.1:{port}/words/"
        assert new_visitor(ignore_https_errors=True).context.request.get(start).status == 401

        player = new_visitor(
            ignore_https_errors=True, http_credentials={"username": "class", "password": "tiles"}
        )
        with player.open(start).page.expect_navigation():
            player.page.get_by_role("link", name="Anagram game").click()
        player.settle().keys(player.answer(), "Enter", "Enter")
        (theirs,) = (server for server in servers if server.kernels())
        (other,) = (server for server in servers if server is not theirs)
        player.reload()
        assert other.kernels() == []

        theirs.stop()
        assert "Score 5" in player.resume().text
        assert "Score 10" in player.keys(player.answer(), "Enter").text
        assert len(other.kernels()) == 1
