#!/bin/sh
# deb.sh VERSION FOLDER: makes a Debian package, beside FOLDER, of what `make install` has put in
# FOLDER/debian/ratebook. The maintainer is $MAINTAINER, else git's user, else the last committer.
set -eu
umask 022

maintainer() {
    if [ -n "${MAINTAINER:-}" ]; then
        echo "$MAINTAINER"
    elif name=$(git config user.name) && email=$(git config user.email); then
        echo "$name <$email>"
    else
        git log -1 --format='%cn <%ce>'
    fi
}

if ! maintainer=$(maintainer 2>/dev/null); then
    echo "Name the package's maintainer: make deb MAINTAINER='Name <address>'" >&2
    exit 1
fi
version=$1
cd "$2"
root=debian/ratebook
doc=$root/usr/share/doc/ratebook

strip --remove-section=.comment --remove-section=.note $root/usr/bin/ratebook
gzip -9n $root/usr/share/man/man1/ratebook.1
cat >$doc/copyright <<END
Ratebook is maintained by $maintainer.
Copyright $(date +%Y) its authors. They have not chosen a licence yet.
END
gzip -9n >$doc/changelog.gz <<END
ratebook ($version) unstable; urgency=medium

  * Ratebook $version.

 -- $maintainer  $(date -R)
END

mkdir -p $root/DEBIAN
touch debian/control # dpkg-shlibdeps will not run without one
depends=$(dpkg-shlibdeps -O $root/usr/bin/ratebook)
cat >$root/DEBIAN/control <<END
Package: ratebook
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk $root/usr | cut -f1)
Depends: libsqlite3-0 (>= 3.37), $(echo "${depends#*=}" | sed -E 's/libsqlite3-0[^,]*, //')
Suggests: sqlite3, bash-completion
Section: utils
Priority: optional
Description: keeper of a chess federation's ratings
 Ratebook rates tournament reports under a federation's rules. It keeps
 every edition of its lists in one SQLite file, recomputes any figure from
 the stored facts, and explains it by paragraph.
END
(cd $root && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
chmod -R u=rwX,go=rX $root
dpkg-deb --root-owner-group --build $root ..
