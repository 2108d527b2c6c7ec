// The field workload in OGRE 1.12, with levels of detail from its MeshLodGenerator and its PSSM shadows.
//   instanced: HWInstancingBasic. That has no levels of detail, so each level has a manager, and boulders change over.
//   entity:    one Entity per boulder, whose level OGRE chooses.
//   full:      instanced with no levels of detail, for judging the picture.
#include <OgreDistanceLodStrategy.h>
#include <OgreLodConfig.h>
#include <OgreMeshLodGenerator.h>
#include <OgreShadowCameraSetupPSSM.h>

#include "field.h"
#include "ogre_window.h"

extern "C" void glCopyImageSubData(GLuint from, GLenum fromKind, GLint fromLevel, GLint fromX, GLint fromY, GLint fromZ,
                                   GLuint to, GLenum toKind, GLint toLevel, GLint toX, GLint toY, GLint toZ,
                                   GLsizei width, GLsizei height, GLsizei depth);

using namespace Ogre;

namespace {

// Each level has half the triangles of the one before. The first starts at this distance from a boulder of scale 1,
// which makes the picture stray from the full one about as far as the player's does.
constexpr int kLevels = 9;
constexpr float kFirstDistance = 8;

float distanceOf(int level) {
    return kFirstDistance * std::pow(2.0f, float(level - 1) / 2);
}

const char* kVertex = R"(
uniform mat4 viewProjection, world;
in vec4 vertex, uv0, uv1, uv2;  // three rows of an instance's matrix
in vec3 normal;
#if !CASTER
out vec3 worldPosition, worldNormal;
#endif
void main() {
    mat3x4 rows = INSTANCED != 0 ? mat3x4(uv0, uv1, uv2) : mat3x4(transpose(world));
    gl_Position = viewProjection * vec4(vertex * rows, 1.0);
#if !CASTER
    worldPosition = vertex * rows;
    worldNormal = normal * mat3(rows);
#endif
})";

// The player's filter: four bilinear comparisons. The maps are one array, since llvmpipe runs every side of a branch.
const char* kFragment = R"(
uniform sampler2DArrayShadow maps;
uniform mat4 toMap[3];
uniform vec4 splits;
uniform vec3 toSun, colour;
uniform float ambient, texel;
in vec3 worldPosition, worldNormal;
out vec4 result;
void main() {
    vec3 n = normalize(worldNormal);
    float depth = 1.0 / gl_FragCoord.w, sun = max(dot(n, toSun), 0.0);
    vec4 lifted = vec4(worldPosition + n * (0.04 + 0.003 * depth), 1.0);
    float cascade = depth < splits.y ? 0.0 : depth < splits.z ? 1.0 : 2.0;
    vec4 place = cascade == 0.0 ? toMap[0] * lifted : cascade == 1.0 ? toMap[1] * lifted : toMap[2] * lifted;
    vec3 p = place.xyz / place.w * vec3(1.0, 1.0, 0.5) + vec3(0.0, 0.0, 0.5);
    float lit = 0.0;
    for (int i = 0; i < 4; ++i) lit += texture(maps, vec4(p.xy + (vec2(i & 1, i >> 1) - 0.5) * texel, cascade, p.z));
    result = vec4(colour * (ambient + sun * (depth < splits.w ? lit / 4.0 : 1.0)), 1.0);
})";

peers::Vec3 linear(peers::Vec3 colour) {
    const auto decode = [](float level) { return std::pow((level + 0.055f) / 1.055f, 2.4f); };
    return {decode(colour.x), decode(colour.y), decode(colour.z)};
}

class Peer : public peers::OgreWindow {
public:
    explicit Peer(const peers::Options& options)
        : OgreWindow(true),
          boulders_(field::boulders(options.count)),
          camera_(createCamera(field::kFovDegrees, field::kNear, field::kFar, field::kEye, field::kTarget,
                               linear(field::kSky))) {
        createSun();
        createGround();
        const bool instanced = options.mode != "entity";
        createMaterial("boulder", field::kStone, instanced);
        const MeshPtr mesh = createMesh("boulder", field::boulderMesh());
        if (options.mode != "full") generateLevels(mesh);
        if (instanced) createManagers(mesh);
        for (const field::Boulder& boulder : instanced ? std::vector<field::Boulder>() : boulders_) {
            SceneNode* node = scene_->getRootSceneNode()->createChildSceneNode();
            place(*node, boulder);
            Entity* entity = scene_->createEntity(mesh);
            node->attachObject(entity);
            entity->setMeshLodBias(boulder.scale * boulder.scale);  // it divides the squared distance
        }
    }

    void update(int frame) {
        const Vector3 eye = field::kEye.as<Vector3>() + field::kVelocity.as<Vector3>() * (float(frame) * peers::kStep);
        camera_->getParentSceneNode()->setPosition(eye);
        for (size_t i = 0; i < instances_.size(); ++i) {
            const float distance = eye.distance(boulders_[i].position.as<Vector3>()) / boulders_[i].scale;
            const size_t level = std::upper_bound(starts_.begin(), starts_.end(), distance) - starts_.begin();
            auto& [instance, shown] = instances_[i];
            if (instance && shown == level) continue;
            if (instance) scene_->destroyInstancedEntity(instance);
            instance = managers_[shown = level]->createInstancedEntity("boulder");
            place(*instance, boulders_[i]);
        }
    }

private:
    template <class Placed>
    static void place(Placed& placed, const field::Boulder& boulder) {
        placed.setPosition(boulder.position.as<Vector3>());
        placed.setOrientation(Quaternion(Degree(boulder.yawDegrees), Vector3::UNIT_Y));
        placed.setScale(Vector3(boulder.scale));
    }

    void shadowTexturesUpdated(size_t) override {
        for (size_t cascade = 0; cascade < field::kCascades; ++cascade) {
            glCopyImageSubData(scene_->getShadowTexture(cascade)->getCustomAttribute("GLID"), GL_TEXTURE_2D, 0, 0, 0, 0,
                               maps_->getCustomAttribute("GLID"), GL_TEXTURE_2D_ARRAY, 0, 0, 0, GLint(cascade),
                               field::kShadowSize, field::kShadowSize, 1);
        }
    }

    void createSun() {
        Light* sun = scene_->createLight();
        sun->setType(Light::LT_DIRECTIONAL);
        SceneNode* node = scene_->getRootSceneNode()->createChildSceneNode();
        node->setDirection(field::kLightDirection.as<Vector3>(), Node::TS_WORLD);
        node->attachObject(sun);

        // OGRE wants its programs for shadow volumes with any technique.
        ResourceGroupManager::getSingleton().addResourceLocation(OGRE_SHADOW_PROGRAMS, "FileSystem", RGN_INTERNAL);
        ResourceGroupManager::getSingleton().initialiseAllResourceGroups();
        scene_->setShadowTechnique(SHADOWTYPE_TEXTURE_ADDITIVE_INTEGRATED);
        scene_->setShadowTextureCountPerLightType(Light::LT_DIRECTIONAL, field::kCascades);
        scene_->setShadowTextureSettings(field::kShadowSize, field::kCascades, PF_DEPTH16);
        scene_->setShadowTextureSelfShadow(true);
        scene_->setShadowCasterRenderBackFaces(false);
        scene_->setShadowFarDistance(field::kShadowDistance);
        scene_->setShadowDirectionalLightExtrusionDistance(field::kShadowDistance);
        const auto cascades = std::make_shared<PSSMShadowCameraSetup>();
        cascades->calculateSplitPoints(field::kCascades, field::kNear, field::kShadowDistance, field::kSplitBlend);
        splits_ = Vector4(cascades->getSplitPoints().data());
        scene_->setShadowCameraSetup(cascades);
        maps_ = TextureManager::getSingleton().createManual("maps", RGN_DEFAULT, TEX_TYPE_2D_ARRAY, field::kShadowSize,
                                                            field::kShadowSize, field::kCascades, 0, PF_DEPTH16);
    }

    void createGround() {
        createMaterial("ground", field::kGrass, false);
        const float e = field::kHalfExtent;
        const peers::Mesh plain{{{-e, 0, -e}, {-e, 0, e}, {e, 0, e}, {e, 0, -e}},
                                std::vector<peers::Vec3>(4, {0, 1, 0}),
                                {0, 1, 2, 0, 2, 3}};
        Entity* ground = scene_->createEntity(createMesh("ground", plain));
        ground->setCastShadows(false);
        ground->setRenderQueueGroup(RENDER_QUEUE_6);  // after what hides it
        scene_->getRootSceneNode()->attachObject(ground);
    }

    static Pass* createPass(const std::string& name, bool instanced, bool caster) {
        const std::string start = "#version 330 core\n#define INSTANCED " + std::to_string(instanced) +
                                  "\n#define CASTER " + std::to_string(caster) + "\n";
        auto& programs = HighLevelGpuProgramManager::getSingleton();
        programs.createProgram(name + ".vert", RGN_DEFAULT, "glsl", GPT_VERTEX_PROGRAM)->setSource(start + kVertex);
        programs.createProgram(name + ".frag", RGN_DEFAULT, "glsl", GPT_FRAGMENT_PROGRAM)
            ->setSource(start + (caster ? "void main() {}" : kFragment));
        Pass* pass = MaterialManager::getSingleton().create(name, RGN_DEFAULT)->getTechnique(0)->getPass(0);
        pass->setVertexProgram(name + ".vert");
        pass->setFragmentProgram(name + ".frag");
        const auto parameters = pass->getVertexProgramParameters();
        parameters->setNamedAutoConstant("viewProjection", GpuProgramParameters::ACT_VIEWPROJ_MATRIX);
        if (!instanced) parameters->setNamedAutoConstant("world", GpuProgramParameters::ACT_WORLD_MATRIX);
        return pass;
    }

    void createMaterial(const std::string& name, peers::Vec3 colour, bool instanced) const {
        createPass(name + " caster", instanced, true);
        Pass* pass = createPass(name, instanced, false);
        pass->getParent()->setShadowCasterMaterial(name + " caster");
        const auto parameters = pass->getFragmentProgramParameters();
        const SamplerPtr sampler = TextureManager::getSingleton().createSampler();
        sampler->setAddressingMode(TAM_CLAMP);
        sampler->setFiltering(FO_LINEAR, FO_LINEAR, FO_NONE);
        sampler->setCompareEnabled(true);
        sampler->setCompareFunction(CMPF_LESS_EQUAL);
        // These give `toMap` its matrices.
        for (int cascade = 0; cascade < field::kCascades; ++cascade)
            pass->createTextureUnitState()->setContentType(TextureUnitState::CONTENT_SHADOW);
        TextureUnitState* unit = pass->createTextureUnitState();
        unit->setTexture(maps_);
        unit->setSampler(sampler);
        parameters->setNamedConstant("maps", field::kCascades);
        parameters->setNamedAutoConstant("toMap", GpuProgramParameters::ACT_TEXTURE_VIEWPROJ_MATRIX_ARRAY,
                                         field::kCascades);
        parameters->setNamedConstant("splits", splits_);
        parameters->setNamedConstant("toSun", -field::kLightDirection.as<Vector3>().normalisedCopy());
        parameters->setNamedConstant("colour", linear(colour).as<Vector3>());
        parameters->setNamedConstant("ambient", field::kAmbient);
        parameters->setNamedConstant("texel", 1.0f / field::kShadowSize);
    }

    void generateLevels(MeshPtr mesh) {
        LodConfig config(mesh, DistanceLodSphereStrategy::getSingletonPtr());
        config.advanced.useCompression = false;
        for (int level = 1; level <= kLevels; ++level) {
            starts_.push_back(distanceOf(level));
            config.createGeneratedLodLevel(distanceOf(level), 1 - std::pow(0.5f, float(level)));
        }
        MeshLodGenerator().generateLodLevels(config);
    }

    void createManagers(const MeshPtr& mesh) {
        for (size_t level = 0; level <= starts_.size(); ++level) {
            const MeshPtr copy = mesh->clone("level " + std::to_string(level));
            if (level > 0) std::swap(copy->getSubMesh(0)->indexData, copy->getSubMesh(0)->mLodFaceList[level - 1]);
            copy->removeLodLevels();
            managers_.push_back(scene_->createInstanceManager(copy->getName(), copy->getName(), RGN_DEFAULT,
                                                              InstanceManager::HWInstancingBasic, 512));
        }
        instances_.resize(boulders_.size());
    }

    const std::vector<field::Boulder> boulders_;
    Camera* camera_;
    Vector4 splits_;
    TexturePtr maps_;
    std::vector<float> starts_;  // the distance at which each coarser level starts
    std::vector<InstanceManager*> managers_;
    std::vector<std::pair<InstancedEntity*, size_t>> instances_;  // and their levels
};

}  // namespace

int main(int argc, char** argv) {
    const peers::Options options(argc, argv, {"instanced", "entity", "full"});
    Peer peer(options);
    peers::measure("ogre1.12", options, peer, [&](int frame) { peer.update(frame); });
    std::_Exit(0);  // tearing the scene down is slow and is not measured
}
