# Makes ortools importable, for the outside checker of variants.
if ! python3 -c 'import ortools' 2>/dev/null; then
  export PYTHONPATH="$PWD/.toolchain/ortools"
  mkdir -p .toolchain
  # Checks run side by side, and one install serves them all.
  flock .toolchain/ortools.lock sh -c '[ -d "$PYTHONPATH/ortools" ] ||
    python3 -m pip install --quiet --no-compile --target "$PYTHONPATH" ortools==9.15.6755'
fi
