# shellcheck shell=bash
# What the scripts here share: finding dependencies and configuring a build folder. Everything is
# said on standard error, and standard input is left unread, since both belong to the program.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() {
  printf '%s: %s\n' "${0##*/}" "$*" >&2
}

die() {
  say "$@"
  exit 2
}

has() {
  command -v "$1" >/dev/null
}

# Prints the comment at the top of the calling script when its first argument asks for help.
offer_help() {
  if [[ ${1-} == --help || ${1-} == -h ]]; then
    sed -n '2,/^$/s/^# \{0,1\}//p' "$0"
    exit
  fi
}

has_apt() {
  has apt-get && has dpkg-query
}

# is_present PACKAGE [KIND NAME], as in a row of the file "dependencies".
is_present() {
  case ${2-} in
    command) has "$3" ;;
    module) pkg-config --exists "$3" ;;
    header) cc -E -x c - <<<"#include <$3>" ;;
    font) [[ -n $(fc-list ":lang=$3") ]] ;;
    *) ! has_apt || [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed* ]] ;;
  esac >/dev/null 2>&1
}

apt_install() {
  local as_root=()

  if ((EUID != 0)); then
    has sudo || die "please have an administrator run: apt-get install $*"
    as_root=(sudo)
  fi
  say "installing what is missing, with ${as_root[*]:+sudo }apt-get: $*"
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq || say "trying the package lists that are here."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -q --no-install-recommends "$@" || die "apt-get could not install: $*"
} </dev/null >&2

# need JOB...: installs what those jobs lack, or else names it and exits.
need() {
  local job package kind name packages=() names=''

  while read -r job package kind name; do
    if [[ -n $job && " $* " == *" $job "* ]] && ! is_present "$package" "$kind" "$name"; then
      packages+=("$package")
      names+=$'\n'"  the $kind $name (Debian calls its package $package)"
    fi
  done <"$source_dir/build-aux/dependencies"

  if ((${#packages[@]} > 0)); then
    has_apt || die "please install what is missing:$names"
    apt_install "${packages[@]}"
  fi
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output

  output=$("$@" 2>&1 </dev/null) || {
    printf '%s\n' "$output" >&2
    die "this failed: $*"
  }
}

# configure FOLDER [OPTION...]: sets up a build folder. An existing one keeps its other options, and
# looks again for the optional libraries that it lacked.
configure() {
  if [[ -f $1/build.ninja ]]; then
    # Meson 1.0 drops some options that come with --reconfigure, b_sanitize for one.
    (($# == 1)) || quietly meson configure "${@:2}" "$1"
    quietly meson setup --reconfigure "$1" "$source_dir"
  else
    say "setting up $1"
    quietly meson setup "${@:2}" "$1" "$source_dir"
  fi
}

# build_and_test FOLDER [MESON TEST ARGUMENT...]
build_and_test() {
  meson compile -C "$1"
  meson test -C "$1" --print-errorlogs "${@:2}"
}
