#!/bin/sh
# Installs irfuzz and the passes under test, in a python:3.11-bookworm container. Replace this with your project's steps.
set -eu
apt-get update -qq
apt-get install -qq --no-install-recommends llvm-22 lld-22 qemu-user
pip install --quiet .
