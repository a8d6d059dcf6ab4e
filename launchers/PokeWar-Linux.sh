#!/bin/sh
# Double-click to play (in GNOME Files: right-click, "Run as a Program").
here="$(dirname "$(readlink -f "$0")")"

has() { command -v "$1" >/dev/null 2>&1; }

# In a terminal, or with no desktop to show a window on, plain output is best.
if [ -t 2 ] || [ -z "$DISPLAY$WAYLAND_DISPLAY" ]; then
    # With nobody at a keyboard, become the game, so that a signal reaches it.
    [ -t 0 ] || exec sh "$here/support/start.sh" "$@"
    sh "$here/support/start.sh" "$@"
    status=$?
    if [ "$status" -ne 0 ]; then
        printf '\nPress Enter to close. ' >&2
        read -r _
    fi
    exit "$status"
fi

# Most file managers give us no terminal: keep the messages, and show them if the start fails.
if [ ! -f "$here/../.venv/pokewar-receipt.json" ] && has notify-send; then
    notify-send PokeWar "Setting up for the first time. The game will open in a minute."
fi
# They are kept in memory, because the fault may be a full disk.
{ said="$(sh "$here/support/start.sh" "$@" 2>&1 >&3 3>&-)"; } 3>&1
status=$?
repeat() { [ -z "$said" ] || printf '%s\n' "$said"; }
repeat >&2
if [ "$status" -eq 0 ] || [ -z "$said" ]; then
    :
elif has zenity; then
    repeat | zenity --text-info --title=PokeWar --width=760 --height=420
elif has kdialog; then
    kdialog --title PokeWar --error "$said"
elif has xmessage; then
    repeat | xmessage -center -title PokeWar -file -
else
    log="$(mktemp "${TMPDIR:-/tmp}/pokewar-XXXXXX.txt")" && repeat >"$log" && xdg-open "$log"
fi
exit "$status"
