/* The host's own 3D scene, in plain OpenGL. It knows nothing of simple2d. */
#ifndef HOST_CUBE_H
#define HOST_CUBE_H

#include <glad/gl.h>

/* It sets its GL state once, when it is made, and trusts it to stay. */
class Cube {
  public:
    Cube();
    ~Cube();
    Cube(const Cube &) = delete;
    Cube &operator=(const Cube &) = delete;

    void draw(float seconds, float aspect, const float color[3]) const;

  private:
    GLuint program = 0;
    GLuint vertex_array = 0;
};

#endif
