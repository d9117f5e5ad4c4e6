// The real gluLookAt hands its result to these two OpenGL calls, which are caught here so that no context is needed.
#include <GL/glu.h>
#include <cstdio>

static double rotation[16], shift[3];
extern "C" void glMultMatrixf(const GLfloat *m) { for (int i = 0; i < 16; i++) rotation[i] = m[i]; }
extern "C" void glTranslated(GLdouble x, GLdouble y, GLdouble z) { shift[0] = x; shift[1] = y; shift[2] = z; }

int main() {
    EXPORTED
    const double point[3] = {POINT};
    for (int row = 0; row < 3; row++) {
        double sum = 0;
        for (int column = 0; column < 3; column++) sum += rotation[4 * column + row] * (point[column] + shift[column]);
        std::printf("%f ", sum);
    }
}
