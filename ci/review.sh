#!/bin/sh
# Builds a revision and the working tree, and reviews what lies between them. The results go to irfuzz-review/.
# usage: review.sh REVISION [OPTIONS OF irfuzz review]
set -eu
revision=$1
shift
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/base" "$work/old" "$work/new"
git archive --output "$work/base.tar" "$(git merge-base "$revision" HEAD)"
tar -xf "$work/base.tar" -C "$work/base"
sh "$here/build.sh" "$work/base" "$work/old"
sh "$here/build.sh" "$PWD" "$work/new"

if [ -e "$work/new/plugin.so" ]; then
    set -- --load-pass-plugin "$work/new/plugin.so" --baseline-plugin "$work/old/plugin.so" "$@"
fi
status=0
irfuzz review "$revision" --opt "$work/new/opt" --baseline "$work/old/opt" --out irfuzz-review "$@" || status=$?
# Many patches affect no function, and that must not block them. The comment says that nothing was checked.
[ "$status" = 3 ] || exit "$status"
