name: Set up
description: Node, the Rust that Cargo.toml names, and what this job has downloaded and compiled before

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    - shell: bash
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        rustup toolchain install "$version" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
        rustup default "$version"
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cargo/registry
          .toolchain
          target
        key: ${{ github.job }}-${{ hashFiles('Cargo.toml', 'Cargo.lock', 'bench/Cargo.lock', 'fuzz/Cargo.lock', 'scripts/lint-python.mjs') }}
