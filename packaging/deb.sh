#!/bin/sh
# usage: deb.sh BUILD VERSION
# Packs what is installed under BUILD/deb/debian/rollmap, where Debian's tools look for it.
set -eu
umask 022
cd "$1/deb"
root=debian/rollmap
architecture=$(dpkg --print-architecture)
package=rollmap_$2_$architecture.deb

strip --strip-unneeded $root/usr/bin/rollmap $root/usr/lib/*/librollmap.so.*.*
strip --strip-debug $root/usr/lib/*/librollmap.a
gzip -9n $root/usr/share/man/man1/rollmap.1
cat $root/usr/share/doc/rollmap/LICENSE $root/usr/share/doc/rollmap/fonts/* \
    >$root/usr/share/doc/rollmap/copyright

mkdir $root/DEBIAN
echo "activate-noawait ldconfig" >$root/DEBIAN/triggers
: >debian/control
depends=$(dpkg-shlibdeps -O --warnings=0 $root/usr/bin/rollmap)
cat >$root/DEBIAN/control <<END
Package: rollmap
Version: $2
Architecture: $architecture
Maintainer: ${MAINTAINER:-rollmap maintainers}
Installed-Size: $(du -sk $root/usr | cut -f1)
Depends: ${depends#shlibs:Depends=}, libmicrohttpd12
Section: games
Priority: optional
Description: rolls dice into dungeons, buildings and ruins, and draws them
 The program, its C library and its manual.
END
dpkg-deb --root-owner-group --build $root "../$package" >/dev/null
echo "Wrote $1/$package"
