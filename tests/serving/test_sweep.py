import asyncio
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from wordgame.app import kernels


def test_the_sweep_ends_unattended_and_abandoned_kernels_only():
    ended = []

    class Recording(kernels.ClassroomKernels):
        async def shutdown_kernel(self, kernel_id, **_):
            ended.append(kernel_id)

    async def sweep(times):
        for _ in range(times):
            manager.heard_from("slow")
            for name in ("playing", "preheated", "loading", "slow", "gone", "abandoned"):
                if name not in ended:
                    await manager.cull_kernel_if_idle(name)

    manager, now = Recording(), datetime.now(UTC)
    long_ago = now - kernels.IDLE_LIMIT - timedelta(minutes=1)
    for name, active in {
        "playing": now,
        "preheated": long_ago,
        "loading": now,
        "slow": now,
        "gone": now,
        "abandoned": long_ago,
    }.items():
        manager._kernels[name] = SimpleNamespace(last_activity=active)
        manager._kernel_connections[name] = int(name not in ("gone", "loading", "slow"))
    manager.loading.add("loading")
    manager._attended_since["abandoned"] = long_ago
    asyncio.run(sweep(kernels.UNATTENDED_SWEEPS))
    assert ended == ["abandoned"]
    asyncio.run(sweep(1))
    assert ended == ["abandoned", "gone"]
    assert (kernels.UNATTENDED_SWEEPS + 1) * kernels.SWEEP_SECONDS < 60
