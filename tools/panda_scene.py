"""Draw the split view's workload with Panda3D, as a yardstick for frame times.

    python -m tools.panda_scene [WIDTHxHEIGHT]

It has two panes: a card of 25 cubes, and a table with all 36 bricks (116 studded cubes).
One shadow map, 4x multisampling and twelve labels. Needs `panda3d` and a display. Prints JSON.
"""

import json
import math
import statistics
import sys
import time
from collections.abc import Callable
from itertools import pairwise

from panda3d.core import (
    AntialiasAttrib,
    DirectionalLight,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    Shader,
    TextNode,
    Vec3,
    loadPrcFileData,
)

WIDTH, HEIGHT = map(int, (sys.argv[1] if len(sys.argv) > 1 else "1280x720").split("x"))

loadPrcFileData(
    "",
    f"win-size {WIDTH} {HEIGHT}\nsync-video 0\ngl-version 3 3\naudio-library-name null\n"
    "framebuffer-multisample 1\nmultisamples 4\nnotify-level error",
)

from direct.showbase.ShowBase import ShowBase  # noqa: E402  (reads the settings above)

FRAMES = 120
COLOURS = [(0.9, 0.2, 0.2, 1), (0.2, 0.5, 0.9, 1), (0.2, 0.7, 0.3, 1), (0.95, 0.8, 0.2, 1)]
SIZES = [1, 2, 3, 3, 4, 4, 4, 4, 4]
VERTEX = """#version 330
uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelViewMatrix;
uniform mat3 p3d_NormalMatrix;
uniform struct { vec4 position; sampler2DShadow shadowMap; mat4 shadowViewMatrix; }
    p3d_LightSource[1];
in vec4 p3d_Vertex; in vec3 p3d_Normal;
out vec3 normal, eye; out vec4 shadow;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec4 at = p3d_ModelViewMatrix * p3d_Vertex;
    normal = p3d_NormalMatrix * p3d_Normal; eye = -at.xyz;
    shadow = p3d_LightSource[0].shadowViewMatrix * at;
}"""
FRAGMENT = """#version 330
uniform vec4 p3d_ColorScale;
uniform struct { vec4 position; sampler2DShadow shadowMap; mat4 shadowViewMatrix; }
    p3d_LightSource[1];
in vec3 normal, eye; in vec4 shadow;
out vec4 colour;
void main() {
    vec3 n = normalize(normal), l = normalize(p3d_LightSource[0].position.xyz);
    float lit = textureProj(p3d_LightSource[0].shadowMap, shadow - vec4(0, 0, 0.003, 0));
    float gloss = pow(max(dot(n, normalize(l + normalize(eye))), 0.0), 40.0);
    vec3 base = p3d_ColorScale.rgb * (0.35 + 0.65 * lit * max(dot(n, l), 0.0));
    colour = vec4(base + 0.3 * lit * gloss, 1);
}"""


def mesh(faces: list[list[Vec3]]) -> NodePath:
    data = GeomVertexData("mesh", GeomVertexFormat.getV3n3(), Geom.UHStatic)
    vertex, normal = GeomVertexWriter(data, "vertex"), GeomVertexWriter(data, "normal")
    triangles, first = GeomTriangles(Geom.UHStatic), 0
    for face in faces:
        for point in face:
            vertex.addData3(point)
            normal.addData3((face[1] - face[0]).cross(face[2] - face[0]).normalized())
        for i in range(1, len(face) - 1):
            triangles.addVertices(first, first + i, first + i + 1)
        first += len(face)
    geom, node = Geom(data), GeomNode("mesh")
    geom.addPrimitive(triangles)
    node.addGeom(geom)
    return NodePath(node)


def lathe(sides: int, profile: list[tuple[float, float]]) -> list[list[Vec3]]:
    """Build a solid from rings, each a radius and a height, and close it on top."""
    angles = [math.tau * (i + 0.5) / sides for i in range(sides)]
    rings = [[Vec3(r * math.cos(a), r * math.sin(a), z) for a in angles] for r, z in profile]
    walls = [
        [low[i - 1], low[i], high[i], high[i - 1]]
        for low, high in pairwise(rings)
        for i in range(sides)
    ]
    return [*walls, rings[-1]]


CUBE = mesh(
    lathe(4, [(0.64, 0), (0.7, 0.05), (0.7, 0.95), (0.64, 1)])
    + lathe(16, [(0.3, 1), (0.3, 1.15), (0.26, 1.18)])
)


def group(parent: NodePath, cubes: list[Vec3], colour: tuple[float, ...]) -> NodePath:
    node = NodePath("brick")
    for at in cubes:
        CUBE.copyTo(node).setPos(at)
    node.flattenStrong()
    node.setColorScale(*colour)
    node.reparentTo(parent)
    return node


def pane(base: ShowBase, left: float, at: Vec3) -> tuple[NodePath, NodePath]:
    root = NodePath("pane")
    root.setShader(Shader.make(Shader.SL_GLSL, VERTEX, FRAGMENT))
    root.setAntialias(AntialiasAttrib.MMultisample)
    sun = root.attachNewNode(DirectionalLight("sun"))
    sun.node().setShadowCaster(True, 1024, 1024)
    sun.node().getLens().setFilmSize(34, 34)
    sun.node().getLens().setNearFar(1, 70)
    sun.setPos(-12, -14, 26)
    sun.lookAt(0, 0, 0)
    root.setLight(sun)
    table = mesh(lathe(4, [(60, 0)]))
    table.setColorScale(0.75, 0.6, 0.42, 1)
    table.reparentTo(root)
    camera = base.makeCamera(
        base.win, displayRegion=(left, left + 0.5, 0, 1), aspectRatio=WIDTH / 2 / HEIGHT
    )
    camera.reparentTo(root)
    camera.setPos(at)
    camera.lookAt(0, 0, 1)
    return root, camera


def measure(base: ShowBase, move: Callable[[int], None]) -> dict[str, float]:
    times = []
    for frame in range(FRAMES + 10):
        start = time.perf_counter()
        move(frame)
        base.graphicsEngine.renderFrame()
        base.graphicsEngine.syncFrame()
        times.append(1000 * (time.perf_counter() - start))
    times = sorted(times[10:])
    return {"median": round(statistics.median(times), 1), "p99": round(times[-2], 1)}


def build() -> tuple[ShowBase, NodePath, NodePath]:
    base = ShowBase()
    base.cam.node().setActive(False)
    card, _ = pane(base, 0.0, Vec3(5, -16, 10))
    heights = [3, 5, 4, 2, 4, 5, 2]
    cubes = [Vec3(x - 3, 0, z) for x, h in enumerate(heights) for z in range(h)]
    group(card, cubes, (0.8, 0.8, 0.8, 1))
    table, camera = pane(base, 0.5, Vec3(0, -34, 30))
    for c, colour in enumerate(COLOURS):
        for b, size in enumerate(SIZES):
            brick = group(table, [Vec3(i, 0, 0) for i in range(size)], colour)
            brick.setPos(c * 5 - 9, b * 2 - 10, 0)
    for i in range(12):
        label = TextNode("label")
        label.setText(f"Label number {i}")
        node = base.aspect2d.attachNewNode(label)
        node.setScale(0.05)
        node.setPos(-1.7 + 0.58 * (i % 6), 0, 0.9 - 1.8 * (i // 6))
    return base, brick, camera


def main() -> None:
    base, brick, camera = build()

    def orbit(frame: int) -> None:
        camera.setPos(34 * math.sin(frame / 40), -34 * math.cos(frame / 40), 30)
        camera.lookAt(0, 0, 1)

    drag = measure(base, lambda frame: brick.setPos(6 * math.sin(frame / 9), 0, 3))
    samples = base.win.getFbProperties().getMultisamples()
    print(json.dumps({"drag_ms": drag, "orbit_ms": measure(base, orbit), "samples": samples}))


if __name__ == "__main__":
    main()
