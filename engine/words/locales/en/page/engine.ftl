### Why a worker gave no answer. Each is shown as a cause, as the engine's errors are.

not-started = the engine did not start
stopped = the engine stopped
