#!/bin/sh
# One night of fuzzing. The GitHub and GitLab workflows beside this file only call it, and it runs by hand too.
#
#   nightly.sh fuzz K N [OPTION]...   run the Kth of N shards, from last night's state; options go to `irfuzz run`
#   nightly.sh merge N                join the shards into tonight's state, write the reports, and give the verdict
#
# IRFUZZ_CONFIG  the campaign; default ci/nightly.toml
# IRFUZZ_DIR     where state/, shards/ and reports/ live; default irfuzz-nightly
set -eu

config=${IRFUZZ_CONFIG:-ci/nightly.toml}
dir=${IRFUZZ_DIR:-irfuzz-nightly}

usage() {
    echo "usage: $0 fuzz K N [OPTION]... | merge N" >&2
    exit 2
}

fuzz() {
    out=$dir/shards/$1
    shard=$1/$2
    shift 2
    rm -rf "$out"
    mkdir -p "$out" "$dir/state"
    cp -R "$dir/state/." "$out"
    status=0
    irfuzz run --config "$config" --shard "$shard" --out "$out" "$@" || status=$?
    if cmp -s "$dir/state/statistics.json" "$out/statistics.json"; then
        rm "$out/statistics.json" # it never got going, and last night's work must not count as tonight's
    fi
    case $status in
    0 | 1 | 3) [ -f "$out/statistics.json" ] ;; # the verdict is the merge's to give
    *) exit "$status" ;;
    esac
}

merge() {
    wanted=$1
    reports=$dir/reports
    rm -rf "$reports" "$dir/merged"
    mkdir -p "$reports"
    set --
    for shard in "$dir"/shards/*; do
        if [ -d "$shard/findings" ] || [ -f "$shard/statistics.json" ]; then set -- "$@" "$shard"; fi
    done
    if [ $# -eq 0 ]; then
        echo "$0: no shard left a result in $dir/shards" >&2
        exit 2
    fi
    status=0
    irfuzz merge "$@" --config "$config" --shards "$wanted" --out "$dir/merged" --junit "$reports/junit.xml" \
        >"$reports/summary.txt" || status=$?
    sed -i.old "s|/merged/findings/|/reports/findings/|" "$reports/summary.txt" && rm "$reports/summary.txt.old"
    cat "$reports/summary.txt"
    case $status in
    0) verdict=passed ;;
    1) verdict="open findings" ;;
    3) verdict=incomplete ;;
    *) verdict="the merge failed" ;;
    esac
    # Indented, so that no name in the IR is read as Markdown.
    { printf '## irfuzz: %s\n\n' "$verdict" && sed 's/^/    /' "$reports/summary.txt"; } >"$reports/summary.md"
    [ -n "${GITHUB_STEP_SUMMARY:-}" ] && cat "$reports/summary.md" >>"$GITHUB_STEP_SUMMARY"
    [ "$status" -eq 2 ] || [ ! -f "$dir/merged/statistics.json" ] && exit 2
    rm -rf "$dir/state" # each shard began as a copy of it
    mv "$dir/merged" "$dir/state"
    irfuzz report "$dir/state" --output "$reports/report.html"
    cp -R "$dir/state/findings" "$reports/findings"
    rm -rf "$dir/shards"
    exit "$status"
}

case ${1:-} in
fuzz) [ $# -ge 3 ] || usage ;;
merge) [ $# -eq 2 ] || usage ;;
*) usage ;;
esac
"$@"
