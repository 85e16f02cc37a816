#include "support/readers.hpp"

#include <Inventor/SoDB.h>
#include <Inventor/SoInput.h>
#include <Inventor/VRMLnodes/SoVRMLColor.h>
#include <Inventor/VRMLnodes/SoVRMLElevationGrid.h>
#include <Inventor/VRMLnodes/SoVRMLImageTexture.h>
#include <Inventor/VRMLnodes/SoVRMLIndexedFaceSet.h>
#include <Inventor/VRMLnodes/SoVRMLTextureTransform.h>
#include <Inventor/VRMLnodes/SoVRMLViewpoint.h>
#include <Inventor/actions/SoGetBoundingBoxAction.h>
#include <Inventor/misc/SoChildList.h>
#include <Inventor/nodes/SoSeparator.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace cratona::test {
namespace {

template <class Node>
const Node* find_node(const SoNode* node) {
    if (node->isOfType(Node::getClassTypeId()) != 0) return static_cast<const Node*>(node);
    const SoChildList* children = node->getChildren();
    for (int index = 0; children != nullptr && index < children->getLength(); ++index) {
        if (const auto* found = find_node<Node>((*children)[index])) return found;
    }
    return nullptr;
}

float framed_share(const SoVRMLViewpoint& view, const SbBox3f& box) {
    float share = 0;
    for (int index = 0; index < 8; ++index) {
        SbVec3f corner;
        for (int axis = 0; axis < 3; ++axis) {
            corner[axis] = ((index >> axis & 1) != 0 ? box.getMax() : box.getMin())[axis];
        }
        SbVec3f seen;
        view.orientation.getValue().inverse().multVec(corner - view.position.getValue(), seen);
        if (seen[2] >= 0) return std::numeric_limits<float>::infinity();
        const float reach = -seen[2] * std::tan(view.fieldOfView.getValue() / 2);
        share = std::max({share, std::abs(seen[0]) / reach, std::abs(seen[1]) / reach});
    }
    return share;
}

} // namespace

VrmlScene read_vrml(const fs::path& file) {
    SoDB::init();
    SoInput input;
    SoSeparator* root = input.openFile(file.c_str()) != 0 ? SoDB::readAll(&input) : nullptr;
    if (root == nullptr) throw std::runtime_error("Coin3D cannot read " + file.string());
    root->ref();
    const auto* grid = find_node<SoVRMLElevationGrid>(root);
    if (const auto* mesh = find_node<SoVRMLIndexedFaceSet>(root)) {
        const int* corners = mesh->coordIndex.getValues(0);
        VrmlScene globe{.faces = static_cast<int>(
                            std::count(corners, corners + mesh->coordIndex.getNum(), -1))};
        root->unref();
        return globe;
    }
    if (grid == nullptr) throw std::runtime_error("No ElevationGrid in " + file.string());

    const float* heights = grid->height.getValues(0);
    VrmlScene scene{.x_dimension = grid->xDimension.getValue(),
                    .z_dimension = grid->zDimension.getValue(),
                    .x_spacing = grid->xSpacing.getValue(),
                    .z_spacing = grid->zSpacing.getValue(),
                    .crease_angle = grid->creaseAngle.getValue(),
                    .heights = {heights, heights + grid->height.getNum()}};
    if (const auto* colours = static_cast<const SoVRMLColor*>(grid->color.getValue())) {
        for (int i = 0; i < colours->color.getNum(); ++i) {
            const SbColor& colour = colours->color[i];
            scene.colours.push_back({colour[0], colour[1], colour[2]});
        }
    }
    if (const auto* texture = find_node<SoVRMLImageTexture>(root)) {
        const auto* placing = find_node<SoVRMLTextureTransform>(root);
        scene.texture_url = texture->url[0].getString();
        placing->scale.getValue().getValue(scene.texture_scale[0], scene.texture_scale[1]);
        placing->translation.getValue().getValue(scene.texture_shift[0], scene.texture_shift[1]);
    }
    SoGetBoundingBoxAction measure{SbViewportRegion()};
    measure.apply(root);
    // Coin3D counts a cell for each sample, which is one too many each way.
    SbBox3f box = measure.getBoundingBox();
    box.getMax()[0] *= 1 - 1.0F / static_cast<float>(scene.x_dimension);
    box.getMax()[2] *= 1 - 1.0F / static_cast<float>(scene.z_dimension);
    box.getSize(scene.size[0], scene.size[1], scene.size[2]);
    if (const auto* view = find_node<SoVRMLViewpoint>(root)) {
        scene.framed_share = framed_share(*view, box);
    }
    root->unref();
    return scene;
}

} // namespace cratona::test
