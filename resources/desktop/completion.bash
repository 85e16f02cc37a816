# shellcheck shell=bash
# Bash completion for cratona-cli. It asks the program for every name, so it never goes stale.

_cratona_cli() {
    local program=$1 word=$2 before=$3 names=
    _cratona_list() { "$program" list "$1" | awk '/^[a-z]/ { print $1 }'; }

    case $COMP_CWORD:$before:$word in
    1:*) names='render info export list --help --version' ;;
    2:list:*) names='presets layers maps formats layouts reference' ;;
    *:--add:*) names=$(_cratona_list layers) ;;
    *:--shapes-as:*) names='coast mountain cliff lake site river road freeze weather' ;;
    *:--sketch:*) names='planet part flat' ;;
    *:--map:*) names=$(_cratona_list maps) ;;
    *:--layout:*) names=$(_cratona_list layouts) ;;
    *:--for:*) names='unreal unity godot blender' ;;
    *:--simd:*) names='scalar sse4 avx2 avx512' ;;
    *:--depth:*) names='8 16' ;;
    *:--set:*)
        names=$("$program" list layers | awk '$1 ~ /^[a-z]+\.[a-z_]+$/ { print $1 "=" }')
        compopt -o nospace 2>/dev/null
        ;;
    *:*:-*) names=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+') ;;
    2:render:* | 2:info:*) names=$(_cratona_list presets) ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$names" -- "$word")
}

complete -o default -F _cratona_cli cratona-cli
