# Shared by `play`, `test` and `build`: installs what the system lacks, and keeps `.venv` up to date.
# Everything here speaks on standard error, so that the game's own output can be piped.

root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv
PATH=$PATH:/usr/sbin:/sbin

say() { echo "ubongo: $*" >&2; }

find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}

# Prints the Debian package of each thing that is missing. The arguments are COMMAND:PACKAGE pairs.
missing_packages() {
    [ "$(uname)" = Linux ] || return 0
    known=$(ldconfig -p)
    grep -v '^#' "$root/assets/system-libraries.txt" | while read -r _ library package; do
        case $known in *"$library "*) ;; *) echo "$package" ;; esac
    done
    case $known in *libGLX_mesa*) ;; *) echo libgl1-mesa-dri ;; esac
    command -v speech-dispatcher >/dev/null || echo speech-dispatcher speech-dispatcher-espeak-ng
    for pair in "$@"; do
        command -v "${pair%:*}" >/dev/null || echo "${pair#*:}"
    done
}

python_package() {
    # Ubuntu 22.04's own Python is too old, but it offers 3.11 beside it.
    if grep -qs 'VERSION_CODENAME=jammy' /etc/os-release; then echo python3.11-venv; else echo python3-venv; fi
}

install_packages() {
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    if command -v apt-get >/dev/null && command -v "${as_root:-true}" >/dev/null; then
        say "installing these system packages: $*"
        $as_root apt-get -q update >&2 || true # one broken source need not stop the rest
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qy --no-install-recommends install "$@" >&2 && return
    fi
    say "these packages are missing, and could not be installed (their Debian names): $*"
    return 1
}

# set_up EXTRAS [COMMAND:PACKAGE...]
set_up() {
    extras=$1
    shift
    ready=false
    "$venv/bin/python" -S "$root/packaging/environment.py" "$extras" --ready 2>/dev/null && ready=true

    missing=$(missing_packages "$@")
    $ready || find_python >/dev/null || missing="$missing $(python_package) ca-certificates"
    # The game runs without some of them and names any that it needs, so a refusal is neither fatal nor repeated.
    if [ -n "$missing" ] && { [ -n "$extras" ] || [ "$missing" != "$(cat "$venv/refused" 2>/dev/null)" ]; }; then
        # shellcheck disable=SC2086
        install_packages $missing || { [ -z "$extras" ] || exit 1; }
    fi

    if ! $ready; then
        python=$(find_python) || { say "Python 3.11 or later is missing, with its venv module." && exit 1; }
        "$python" "$root/packaging/environment.py" "$extras" || exit 1
    fi
    [ -z "$missing" ] || missing_packages >"$venv/refused"
}
