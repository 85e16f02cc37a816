#!/bin/sh
# Starts the program of this script's name from the self-contained download, wherever that lies.
script=$(readlink -f -- "$0")
home=${script%/*}

# The system's graphics driver is loaded into the window, and needs the system's own, newer copies
# of some libraries. The spares serve only where it has none.
known=$(/sbin/ldconfig -p 2>/dev/null | grep -E 'x86-64|AArch64')
spares=
for folder in "$home"/lib/spare/*; do
    case $known in
    *"${folder##*/} "*) ;;
    *) spares=$spares:\$ORIGIN/../lib/spare/${folder##*/} ;;
    esac
done
[ -z "$spares" ] || export LD_LIBRARY_PATH="${spares#:}"

[ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_FILE="$home/share/fonts/fonts.conf"
[ -e /usr/share/X11/xkb ] || export XKB_CONFIG_ROOT="$home/share/xkb"
export GDAL_DATA="$home/share/gdal" GDAL_DRIVER_PATH=disable PROJ_DATA="$home/share/proj"
# The desktop's own Qt plug-ins are made for another Qt.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH
export QT_QPA_PLATFORM=xcb
exec "$home/libexec/${script##*/}" "$@"
