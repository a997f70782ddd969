# shellcheck shell=bash
# For scripts that take packages from another release of Debian.

# The first source that serves a Debian release itself, and not its security updates or another maker's packages.
debian_mirror() {
    local codename
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt fills in these fields.
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' 'Created-By: Packages' |
        awk -v codename="$codename" '!found && ($2 == codename || $2 ~ /^(stable|testing|unstable|sid)$/) {
            print $1
            found = 1
        }'
}
