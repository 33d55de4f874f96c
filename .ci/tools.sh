# shellcheck shell=bash
# Sourced by every task: where things are, and how missing tools are installed.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${CHESSRULES_BUILD:-$root/build}
venv=$build/venv
# shellcheck disable=SC2034
jobs=$(getconf _NPROCESSORS_ONLN)
export PYTHONDONTWRITEBYTECODE=1
cd "$root"

say() {
    printf '\n== %s\n' "$*" >&2
}

die() {
    echo "dev: $*" >&2
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { echo "$output" >&2 && return 1; }
}

# Runs a command while no other task installs anything.
alone() {
    mkdir -p "$build"
    (
        ! command -v flock >/dev/null || flock 9
        "$@"
    ) 9>"$build/install.lock"
}

as_root() {
    if [[ $EUID == 0 ]]; then
        "$@"
    else
        command -v sudo >/dev/null || die "this needs root, and there is no sudo: $*"
        sudo "$@"
    fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@"
}

# Whether a Debian package is installed, or what it provides has come some other way.
have() {
    case $1 in
    cargo-web) command -v cargo ;;
    check) pkg-config --exists check ;;
    golang-go) command -v go ;;
    libc6-dev) echo '#include <stdio.h>' | cc -E - ;;
    nodejs) command -v node ;;
    ninja-build) command -v ninja ;;
    time) [[ -x /usr/bin/time ]] ;;
    python3-venv) python3 -c 'import ensurepip, venv' ;;
    *) command -v "$1" || [[ $(dpkg-query -Wf '${db:Status-Status}' "$1") == installed ]] ;;
    esac &>/dev/null
}

# need PACKAGE...: installs the Debian packages that are missing, or on another system names them.
need() {
    local package missing=()
    for package; do
        have "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        say "Install what Debian calls ${missing[*]}, if you have not; trying to go on"
        return 0
    fi
    say "Installing with apt-get: ${missing[*]}"
    # A broken third-party source fails the update, yet leaves the lists that matter fresh.
    alone apt_get update || true
    alone quietly apt_get install -y --no-install-recommends "${missing[@]}"
}

pip_install() {
    [[ -x $venv/bin/pip ]] || python3 -m venv "$venv"
    quietly "$venv/bin/pip" install --constraint .ci/constraints.txt "$@"
}

# need_python NAME...: installs tools into $venv, at the versions that .ci/constraints.txt pins.
need_python() {
    local name missing=() pins
    pins=$(cksum <.ci/constraints.txt)
    for name; do
        grep -qsxF "$name $pins" "$venv/installed" || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    need python3 python3-venv ca-certificates
    say "Installing with pip into $venv: ${missing[*]}"
    alone pip_install "${missing[@]}"
    printf "%s $pins\n" "${missing[@]}" >>"$venv/installed"
}

# need_compiler [PACKAGE...]
# shellcheck disable=SC2120
need_compiler() {
    need gcc libc6-dev meson ninja-build pkg-config "$@"
    # Ubuntu 22.04 has a Meson older than 1.0.
    if [[ $(meson --version) == 0.* ]]; then
        need_python meson
        export PATH=$venv/bin:$PATH
    fi
}

# configure NAME [OPTION...]: sets up the Meson build $build/NAME, anew if its options changed.
configure() {
    local folder=$build/$1 options="${CC:-} ${*:2}"
    [[ -f $folder/options && $(<"$folder/options") == "$options" ]] && return
    rm -rf "$folder"
    quietly meson setup "$folder" "${@:2}"
    echo "$options" >"$folder/options"
}

# The library and the command as users get them, in $build/release.
build_release() {
    need_compiler
    configure release -Dtests=disabled
    quietly meson compile -C "$build/release" chessrules:executable
}

configure_tests() {
    need_compiler check locales
    configure test -Dtests=enabled
}

# The same with the C tests, in $build/test. Every kind of test shares this build.
build_tests() {
    configure_tests
    quietly meson compile -C "$build/test"
}

# The build under ASan and UBSan, in $build/address. Its counters guide the fuzzers.
configure_sanitized() {
    need_compiler check locales clang-14 libclang-rt-14-dev
    # Clang leaves the sanitizers' symbols undefined in a shared library.
    CC=clang-14 configure address -Dtests=enabled --werror -Db_sanitize=address,undefined \
        -Db_lundef=false -Doptimization=1 -Dc_args="-gline-tables-only -fno-sanitize-recover=all \
        -fsanitize-coverage=inline-8bit-counters,pc-table -DCRI_SANITIZED"
}

# meson_test NAME [OPTION...]: runs the tests of a build, then prints each program's own totals.
meson_test() {
    quietly meson compile -C "$build/$1"
    # With a wrapper, Meson adds its name to the log's.
    rm -f "$build/$1"/meson-logs/tests*.json
    meson test -C "$build/$1" --no-rebuild --print-errorlogs --logbase tests "${@:2}"
    python3 .ci/totals.py "$build/$1"/meson-logs/tests*.json
}

# run_parts "ALL PARTS" [PART...]: calls part_NAME for the parts given, or else for all.
run_parts() {
    local part all started
    read -ra all <<<"$1"
    shift
    for part in "${@:-${all[@]}}"; do
        [[ " ${all[*]} " == *" $part "* ]] || die "\"$part\" is not one of: ${all[*]}"
        say "${0##*/}: $part"
        started=$SECONDS
        "part_$part"
        echo "${0##*/}: $part passed in $((SECONDS - started)) s"
    done
}
