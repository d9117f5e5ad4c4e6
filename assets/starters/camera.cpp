// Check it with:
//   g++ -std=c++17 camera.cpp -o camera
//   triad check -- ./camera
//
// The world is right-handed with y up, and the view looks down -z, as gluLookAt's does.
// Start with lookAt and view, and check just those with `triad check --task lookat -- ./camera`.
// Add `--task fps` for a yaw-and-pitch camera, or `--convention directx` for a left-handed one.
// Print any debugging to std::cerr.

#include <array>
#include <iostream>
#include <string>

struct Vec3 {
    float x, y, z;
};

// Your camera begins here.

struct Camera {
    // Forget everything. Stand at `eye` and face `target`, with the top of the picture toward `up`.
    void lookAt(Vec3 eye, Vec3 target, Vec3 up) {}

    // Turn about the camera's own axes.
    void pitch(float degrees) {}  // nose up
    void yaw(float degrees) {}    // nose right
    void roll(float degrees) {}   // right wing down

    // Move along the camera's own axes.
    void moveForward(float distance) {}
    void moveRight(float distance) {}
    void moveUp(float distance) {}

    // The 4x4 view matrix. Any type that has m[i][j] will do, such as glm::mat4.
    std::array<std::array<float, 4>, 4> view() const {
        return {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    }
};

// Your camera ends here. The rest reads the commands and prints the answers.

template <typename T>
T next() {
    T value{};
    std::cin >> value;
    return value;
}

Vec3 nextVector() { return {next<float>(), next<float>(), next<float>()}; }

int main() {
    Camera camera;
    for (std::string command; std::cin >> command;) {
        if (command == "lookat") {
            const Vec3 eye = nextVector(), target = nextVector(), up = nextVector();
            camera.lookAt(eye, target, up);
        } else {
            const float amount = next<float>();
            if (command == "pitch") camera.pitch(amount);
            if (command == "yaw") camera.yaw(amount);
            if (command == "roll") camera.roll(amount);
            if (command == "forward") camera.moveForward(amount);
            if (command == "right") camera.moveRight(amount);
            if (command == "up") camera.moveUp(amount);
        }
        const auto view = camera.view();
        for (int cell = 0; cell < 16; ++cell) std::cout << view[cell / 4][cell % 4] << (cell < 15 ? ' ' : '\n');
    }
}
