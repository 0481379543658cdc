//! The graphics device. Bevy would open it without naming the display, and OpenGL can then draw in no window.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{DeviceDescriptor, Instance, InstanceDescriptor, MemoryHints, PowerPreference, RequestAdapterOptions};

/// Stands in the place of Bevy's `RenderPlugin`, which it adds.
pub fn plugin(app: &mut App) {
    let display = Box::new(app.world().resource::<DisplayHandleWrapper>().0.clone());
    let instance = Instance::new(InstanceDescriptor::new_with_display_handle_from_env(display));
    // A board game has no use for a laptop's second, hungry graphics card.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }))
        .expect("Unable to find a GPU");
    let info = adapter.get_info();
    info!("drawing with {:?} on {}, asked for as {power_preference:?}", info.backend, info.name);
    let needs =
        DeviceDescriptor { required_limits: adapter.limits(), memory_hints: MemoryHints::MemoryUsage, ..default() };
    let (device, queue) = block_on(adapter.request_device(&needs)).expect("Unable to find a GPU that works");
    let render_creation = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    app.add_plugins(RenderPlugin { render_creation, ..default() });
}
