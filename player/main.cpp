#include "engine/app/features.h"
#include "player/player.h"

int main(int argc, char** argv) {
    return helio::run_player(argc, argv, helio::standard_registry());
}
