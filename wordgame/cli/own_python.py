"""The kernel that runs the notebooks in `wordgame lab`."""

import sys

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager


class OwnPython(KernelSpecManager):
    """Runs notebooks in the server's own Python, whatever kernels the account has installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        arguments = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        # The account's IPython history is left alone.
        arguments += ["--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"]
        # One thread a notebook: the maths library would otherwise start one for each core.
        environment = {"OPENBLAS_NUM_THREADS": "1"}
        return KernelSpec(argv=arguments, env=environment, display_name="Python", language="python")
