#include <cstdio>
#include <glm/gtc/matrix_transform.hpp>

int main() {
    EXPORTED
    const glm::vec4 seen = view * glm::vec4(POINT, 1);
    std::printf("%f %f %f", seen.x, seen.y, seen.z);
}
