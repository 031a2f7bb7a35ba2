#!/bin/sh
# Builds the tree SOURCE, and leaves OUT/opt and, for a plugin, OUT/plugin.so. Replace this with your project's steps.
# For LLVM itself, with line tables so that the review can aim at the changed lines:
#   cmake -G Ninja -S "$1/llvm" -B "$2/build" -DCMAKE_BUILD_TYPE=Release -DLLVM_ENABLE_ASSERTIONS=ON -DCMAKE_CXX_FLAGS=-g1
#   ninja -C "$2/build" opt && ln -s "$2/build/bin/opt" "$2/opt"
# usage: build.sh SOURCE OUT
set -eu
make -C "$1"
cp "$1"/*.so "$2/plugin.so"
ln -s "$(command -v opt-22)" "$2/opt"
