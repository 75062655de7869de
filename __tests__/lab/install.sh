#!/usr/bin/env bash
# Usage: install.sh FOLDER
# Unpacks the lab's engines and tools into FOLDER. What is already there is kept.
set -euo pipefail

home=$1
mkdir -p "$home"
exec 9>"$home/lock"
flock 9

# Unpacks packages of one Debian suite from the mirror that this machine's apt uses, without installing them.
# They go to the folder $into, or else to one named for the suite.
unpack_suite() {
  local suite=$1 folder=$home/engines/${into:-$1} apt=$home/engines/apt-$1 deb
  shift
  mkdir -p "$apt/lists/partial" "$apt/debs" "$folder"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >"$apt/sources.list"
  local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::Cache=$apt"
    -o "Dir::State::Lists=$apt/lists" -o Dir::State::Status=/dev/null -o APT::Sandbox::User=root -o Acquire::Retries=3)
  apt-get "${options[@]}" update
  (cd "$apt/debs" && apt-get "${options[@]}" download "$@")
  for deb in "$apt"/debs/*.deb; do dpkg-deb -x "$deb" "$folder"; done
  rm -rf "$apt"
}

pack_base_layer() {
  local root=$home/engines/base
  mkdir -p "$root"/{bin,etc,tmp}
  chmod 1777 "$root/tmp"
  cp "$home/engines/bookworm/bin/busybox" "$root/bin/"
  "$root/bin/busybox" --list | grep -vx busybox | xargs -I{} ln -s busybox "$root/bin/{}"
  printf 'root:x:0:0::/:/bin/sh\nnobody:x:65534:65534::/:/bin/sh\n' >"$root/etc/passwd"
  printf 'root:x:0:\nnogroup:x:65534:\n' >"$root/etc/group"
  tar -C "$root" -cf "$root.tar" bin etc tmp
  gzip -kn "$root.tar"
}

# Debian ships no buildkitd, so the builder image runs the BuildKit inside dockerd and answers the three commands that
# buildx's docker-container driver sends. The large programs stay out of the archive: see builder.js.
pack_builder() {
  local root=$home/stand-in/image programs=$home/stand-in/programs program
  mkdir -p "$programs/bin"
  cp -a "$home/engines/base" "$root"
  for program in "$home"/engines/forky/usr/{sbin/dockerd,bin/containerd,bin/containerd-shim-runc-v2} \
    "$home/engines/bookworm/usr/sbin/runc"; do
    ln "$program" "$programs/bin/"
    ldd "$program" | grep -o '/[^ ]*' | xargs cp -L --parents -t "$programs"
  done
  cp "$(dirname "$0")/buildkitd.sh" "$root/bin/buildkitd"
  cp "$(dirname "$0")/buildctl.sh" "$root/bin/buildctl"
  chmod +x "$root"/bin/{buildkitd,buildctl}
  tar -C "$root" -cf "$root.tar" .
}

debian_mirror() {
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

install_engines() {
  if [[ ! -e $home/engines/ready ]]; then
    echo "lab: unpacking Docker 20.10, 26 and 28 into $home (once, about 1 GB)" >&2
    rm -rf "$home/engines"
    [[ $(debian_mirror) ]] || apt-get update -qq
    mirror=$(debian_mirror)
    [[ $mirror ]] || { echo "lab: apt knows no Debian mirror" >&2 && exit 1; }
    unpack_suite bookworm docker.io containerd runc busybox-static docker-registry tini &
    bookworm=$!
    unpack_suite trixie docker.io docker-cli docker-buildx containerd &
    trixie=$!
    unpack_suite forky docker.io docker-cli docker-buildx containerd
    wait "$bookworm"
    wait "$trixie"
    pack_base_layer
    touch "$home/engines/ready"
  fi

  if [[ ! -e $home/engines/rootless/ready ]]; then
    [[ $(debian_mirror) ]] || apt-get update -qq
    mirror=$(debian_mirror)
    into=rootless unpack_suite bookworm rootlesskit slirp4netns libslirp0 libglib2.0-0 uidmap libsubid4
    touch "$home/engines/rootless/ready"
  fi

  if [[ ! -e $home/engines/proxy/ready ]]; then
    [[ $(debian_mirror) ]] || apt-get update -qq
    mirror=$(debian_mirror)
    into=proxy unpack_suite bookworm tinyproxy-bin
    touch "$home/engines/proxy/ready"
  fi

  if [[ ! -e $home/stand-in/ready ]]; then
    rm -rf "$home/stand-in"
    pack_builder
    touch "$home/stand-in/ready"
  fi
}

# from_conda FOLDER WHAT ARGUMENTS...
from_conda() {
  local folder=$home/$1 what=$2
  shift 2
  [[ ! -e $folder/ready ]] || return 0
  echo "lab: installing $what into $home (once)" >&2
  rm -rf "$folder"
  micromamba create -q -y -p "$folder" -c conda-forge "$@" >/dev/null
  touch "$folder/ready"
}

install_tools() {
  from_conda tools "Node 24, act, actionlint and the newest Docker client" docker-cli docker-buildx act actionlint nodejs=24
  from_conda shellcheck ShellCheck shellcheck
  from_conda client "Docker's client 28" --no-deps docker-cli=28
  # Without its dependencies, half of which are for networks that the lab does not use.
  from_conda podman "Podman 5" --no-deps podman=5 conmon netavark gpgme=1.18 libassuan=2 libgpg-error libseccomp \
    libsqlite libzlib libglib pcre2 libiconv
  [[ ! -e $home/compose/ready ]] || return 0
  # 2.38 is the Compose of GitHub's ubuntu-24.04. Its definitions differ from those of the newest.
  from_conda compose/2.38 "Docker Compose 2.38" --no-deps docker-compose=2.38
  from_conda compose/newest "the newest Docker Compose" --no-deps docker-compose
  touch "$home/compose/ready"
}

# Debian's release may be one that conda-forge does not have.
install_buildx() {
  local debian=$home/engines/forky/usr/libexec/docker/cli-plugins/docker-buildx release
  [[ ! -e $home/buildx/ready ]] || return 0
  release=$("$debian" version | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | sed -n 1p)
  echo "lab: installing buildx $release into $home (once)" >&2
  rm -rf "$home/buildx"
  if ! micromamba create -q -y -p "$home/buildx" -c conda-forge --no-deps "docker-buildx=$release" >/dev/null; then
    echo "lab: the tests use Debian's buildx, which starts more slowly" >&2
    rm -rf "$home/buildx"
    mkdir "$home/buildx"
  fi
  touch "$home/buildx/ready"
}

if ! command -v micromamba >/dev/null; then
  install_engines
  exit
fi
install_tools &
tools=$!
install_engines
wait "$tools"
install_buildx
