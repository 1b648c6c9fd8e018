#!/bin/sh
# Plays the sample game from its typed orders. Usage: PENNYPOST=PROGRAM samples/demo.sh EMPTY-FOLDER
set -eu

pennypost=${PENNYPOST:-pennypost}
sample=$(dirname "$0")/thirteen-strokes
folder=$1
game=$folder/midnight.game
export PENNYPOST_OFFICE="$folder/office"

"$pennypost" init "$PENNYPOST_OFFICE" --address umpire@example.org > /dev/null
"$pennypost" new smog --player one@example.org --player two@example.org \
    --seed "$(cat "$sample/seed")" --out "$game" > /dev/null

for orders in "$sample"/*-seat-*.txt; do
    seat=$(basename "$orders" .txt | sed 's/.*-//')
    printf '\n======== Seat %s writes (%s)\n\n' "$seat" "$orders"
    cat "$orders"

    "$pennypost" adjudicate "$game" --seat "$seat" "$orders" > "$folder/report.txt"
    printf '\n-------- Its report tells\n\n'
    awk '/^MAP$/ { exit } /^(THE APPROACH|ROUND [0-9])/ { story = 1 } story' "$folder/report.txt"

    case $orders in */02-*)
        printf -- '-------- Seat 1 was away, and is told in private\n\n'
        "$pennypost" show "$game" --seat 1 | grep '^Rule .* fired (blow'
    esac
done

echo "========"
"$pennypost" verify "$game"
cat <<END

The letters, each with its game file, are in $PENNYPOST_OFFICE/outbox/new
To see the end as seat 1 does:
  $pennypost --office $PENNYPOST_OFFICE show $game --seat 1
END
