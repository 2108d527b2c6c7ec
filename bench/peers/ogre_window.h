// An OGRE 1.12 (GL3Plus) window with a scene and a camera.
#pragma once

#include <Ogre.h>

#include "harness.h"
#include "pacing.h"

namespace peers {

class OgreWindow : Ogre::SceneManager::Listener {
public:
    double render() {
        root_->renderOneFrame();
        awaitPreviousFrame();
        return culled_;
    }

    void screenshot(const std::string& file) {
        window_->update(false);
        window_->writeContentsToFile(file);
    }

protected:
    explicit OgreWindow(bool srgb) {
        log_.createLog("", true, false, true);
        root_ = std::make_unique<Ogre::Root>("", "", "");
        root_->loadPlugin(OGRE_PLUGIN_DIR "/RenderSystem_GL3Plus.so." OGRE_PLUGIN_VERSION);
        root_->loadPlugin(OGRE_PLUGIN_DIR "/Codec_STBI.so." OGRE_PLUGIN_VERSION);
        root_->setRenderSystem(root_->getAvailableRenderers().front());
        root_->initialise(false);
        const Ogre::NameValuePairList parameters{{"vsync", "false"}, {"FSAA", "0"}, {"gamma", srgb ? "true" : "false"}};
        window_ = root_->createRenderWindow("peer", kWidth, kHeight, false, &parameters);
        scene_ = root_->createSceneManager();
        scene_->addListener(this);
    }

    Ogre::Camera* createCamera(float fovDegrees, float near, float far, Vec3 eye, Vec3 target, Vec3 background) {
        Ogre::Camera* camera = scene_->createCamera("camera");
        camera->setFOVy(Ogre::Degree(fovDegrees));
        camera->setAspectRatio(float{kWidth} / kHeight);
        camera->setNearClipDistance(near);
        camera->setFarClipDistance(far);
        Ogre::SceneNode* node = scene_->getRootSceneNode()->createChildSceneNode(eye.as<Ogre::Vector3>());
        node->setFixedYawAxis(true);
        node->lookAt(target.as<Ogre::Vector3>(), Ogre::Node::TS_WORLD);
        node->attachObject(camera);
        window_->addViewport(camera)->setBackgroundColour(background.as<Ogre::ColourValue>());
        return camera;
    }

    // Its material has the same name.
    static Ogre::MeshPtr createMesh(const std::string& name, const Mesh& mesh) {
        Ogre::ManualObject builder("builder");
        builder.begin(name);
        for (size_t i = 0; i < mesh.positions.size(); ++i) {
            builder.position(mesh.positions[i].as<Ogre::Vector3>());
            builder.normal(mesh.normals[i].as<Ogre::Vector3>());
        }
        for (uint16_t index : mesh.indices) builder.index(index);
        builder.end();
        return builder.convertToMesh(name);
    }

    Ogre::SceneManager* scene_ = nullptr;

private:
    void postFindVisibleObjects(Ogre::SceneManager*, Ogre::SceneManager::IlluminationRenderStage,
                                Ogre::Viewport*) override {
        culled_ = nowMs();
    }

    Ogre::LogManager log_;
    std::unique_ptr<Ogre::Root> root_;
    Ogre::RenderWindow* window_ = nullptr;
    double culled_ = 0;
};

}  // namespace peers
