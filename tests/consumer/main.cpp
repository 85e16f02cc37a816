#include <cratona/project.hpp>

#include <iostream>

int main() {
    cratona::Project island("island");
    island.set("world.size", "65");
    island.write({.outputs = {"island.wrl"}});
    std::cout << island.render().heights.size() << " heights\n";
}
