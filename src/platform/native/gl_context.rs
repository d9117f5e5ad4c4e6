//! Creates an OpenGL context, with or without a window.
#![allow(unsafe_code)]

use std::num::NonZeroU32;

use anyhow::{Context as _, anyhow};
use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, GlProfile, NotCurrentContext, PossiblyCurrentContext, Version,
};
use glutin::display::{Display, DisplayApiPreference, GetGlDisplay};
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::GlWindow;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

use crate::render::gl::Gl;

const NO_OPENGL: &str = if cfg!(windows) {
    "Triad needs OpenGL 3.3 or OpenGL ES 3.0. Update the graphics driver. In a virtual machine, switch on 3D \
     acceleration, or put Mesa's opengl32.dll, which needs no GPU, in the same folder as triad.exe"
} else if cfg!(target_os = "macos") {
    "Triad needs OpenGL 3.3 or OpenGL ES 3.0. In a virtual machine, switch on 3D acceleration"
} else {
    "Triad needs OpenGL 3.3 or OpenGL ES 3.0. Update the graphics driver, or on Debian and Ubuntu \
     install Mesa, which needs no GPU: apt install libgl1 libegl1 libgl1-mesa-dri"
};
const NO_DISPLAY: &str = "there is no display to open a window on. Run Triad on a desktop, or under xvfb-run; \
                          `triad run` needs no display";

/// Whether the user will see the windows of an event loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Visible,
    Hidden,
}

/// Connects to the display. A program can do this only once.
pub fn event_loop(visibility: Visibility) -> anyhow::Result<EventLoop<()>> {
    #[cfg(target_os = "linux")]
    {
        let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let uses_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
        // Without this check, winit would panic when the library is missing.
        anyhow::ensure!(
            !uses_x11 || xkbcommon_dl::x11::xkbcommon_x11_option().is_some(),
            "the library libxkbcommon-x11 is missing. On Debian and Ubuntu: apt install libxkbcommon-x11-0"
        );
    }
    let mut builder = EventLoop::builder();
    #[cfg(target_os = "macos")]
    {
        use winit::platform::macos::{ActivationPolicy, EventLoopBuilderExtMacOS};
        // The default menu's Cmd+Q ends the process at once, so Triad could not set its exit status.
        builder.with_default_menu(false);
        if visibility == Visibility::Hidden {
            // Saving a picture must not take the focus from the terminal.
            builder
                .with_activation_policy(ActivationPolicy::Prohibited)
                .with_activate_ignoring_other_apps(false);
        }
    }
    #[cfg(not(target_os = "macos"))]
    let _ = visibility;
    builder.build().map_err(|error| {
        // winit's message starts with a file name and line number from its own source, which users do not need.
        let cause = error.to_string();
        anyhow!(
            "{NO_DISPLAY} ({})",
            cause
                .split_once(".rs:")
                .and_then(|(_, rest)| rest.split_once(": "))
                .map_or(cause.as_str(), |(_, cause)| cause)
        )
    })
}

/// A window and its current OpenGL context. Fields are dropped in the order that they are declared, and drivers need
/// this order.
pub struct WindowContext {
    pub gl: Gl,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    pub window: Window,
}

impl WindowContext {
    /// Opens a window and makes its context current. Every object created from `gl` must be dropped before the
    /// `WindowContext` is.
    pub fn open(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        vsync: bool,
    ) -> anyhow::Result<Self> {
        let (window, config) = create_window(event_loop, attributes)?;
        let context = create_context(&config, Some(window.window_handle()?.as_raw())).context(NO_OPENGL)?;
        // SAFETY: the window outlives the surface, because its field is declared later.
        let surface = unsafe {
            config
                .display()
                .create_window_surface(&config, &window.build_surface_attributes(Default::default())?)?
        };
        let context = context.make_current(&surface)?;
        // A failure here is harmless, because the frame rate is also limited by a timer.
        _ = surface.set_swap_interval(
            &context,
            if vsync { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait },
        );
        Ok(Self { gl: load(&config.display())?, surface, context, window })
    }

    pub fn fit_to_window(&self) {
        self.window.resize_surface(&self.surface, &self.context);
    }

    pub fn present(&self) -> anyhow::Result<()> {
        Ok(self.surface.swap_buffers(&self.context)?)
    }
}

/// Runs `draw` with a context that needs no display.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn without_window<T>(draw: impl FnOnce(&Gl) -> anyhow::Result<T>) -> anyhow::Result<T> {
    use glutin::api::egl;
    use glutin::config::ConfigSurfaceTypes;

    std::thread::spawn(crate::render::prepare_island);
    let open = |device: egl::device::Device| {
        // SAFETY: there is no native display or window whose lifetime could end.
        unsafe {
            let display = Display::Egl(egl::display::Display::with_device(&device, None)?);
            let template =
                ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty()).build();
            let config = display.find_configs(template)?.next().context("it offers no pixel format")?;
            let NotCurrentContext::Egl(context) = create_context(&config, None)? else {
                anyhow::bail!("its context is not an EGL context")
            };
            Ok((context.make_current_surfaceless()?, display))
        }
    };
    let mut causes = Vec::new();
    let mut devices = egl::device::Device::query_devices().context(NO_OPENGL)?;
    let opened = devices.find_map(|device| {
        open(device).inspect_err(|cause| causes.push(format!("; a device failed: {cause:#}"))).ok()
    });
    let (_context, display) = opened.with_context(|| format!("{NO_OPENGL}{}", causes.concat()))?;
    draw(&load(&display)?)
}

/// Runs `draw` with the context of a hidden window, because Windows and macOS offer no context without a window.
#[cfg(any(windows, target_os = "macos"))]
pub fn without_window<T>(draw: impl FnOnce(&Gl) -> anyhow::Result<T>) -> anyhow::Result<T> {
    use winit::event::WindowEvent;
    use winit::window::WindowId;

    struct Once<F: FnMut(&ActiveEventLoop)>(F);
    impl<F: FnMut(&ActiveEventLoop)> winit::application::ApplicationHandler for Once<F> {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            self.0(event_loop);
            event_loop.exit();
        }
        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    let mut draw = Some(draw);
    let mut result = None;
    event_loop(Visibility::Hidden)?.run_app(&mut Once(|event_loop: &ActiveEventLoop| {
        if let Some(draw) = draw.take() {
            let hidden = WindowContext::open(
                event_loop,
                Window::default_attributes().with_visible(false).with_active(false),
                false,
            );
            result = Some(hidden.and_then(|hidden| draw(&hidden.gl)));
        }
    }))?;
    result.context(NO_DISPLAY)?
}

/// Creates a window and chooses its pixel format. `glutin_winit::DisplayBuilder` does the same,
/// but it gives no way to report that the driver offers no format.
fn create_window(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
) -> anyhow::Result<(Window, Config)> {
    let template = ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(24);
    let choose_config = |api: DisplayApiPreference, template: ConfigTemplateBuilder| {
        // SAFETY: the event loop outlives the display, and a window that `api` or `template` names is alive.
        let configs: Vec<Config> = unsafe {
            Display::new(event_loop.display_handle()?.as_raw(), api)?
                .find_configs(template.build())?
                .collect()
        };
        simplest_config(configs).context("the driver offers no pixel format with a depth buffer")
    };
    // Windows lists the formats for a window that already exists. Other systems need the format first.
    #[cfg(windows)]
    {
        let window = event_loop.create_window(attributes)?;
        let handle = window.window_handle()?.as_raw();
        let api = DisplayApiPreference::WglThenEgl(Some(handle));
        Ok((window, choose_config(api, template.compatible_with_native_window(handle)).context(NO_OPENGL)?))
    }
    #[cfg(not(windows))]
    {
        #[cfg(target_os = "macos")]
        let api = DisplayApiPreference::Cgl;
        #[cfg(not(target_os = "macos"))]
        let api = DisplayApiPreference::GlxThenEgl(Box::new(winit::platform::x11::register_xlib_error_hook));
        let config = choose_config(api, template).context(NO_OPENGL)?;
        Ok((glutin_winit::finalize_window(event_loop, attributes, &config)?, config))
    }
}

/// Chooses the simplest pixel format. It prefers one that is hardware accelerated, is not multisampled, has eight bits
/// per channel, and is opaque. Antialiasing is done in a separate render target.
fn simplest_config(configs: Vec<Config>) -> Option<Config> {
    let cost = |config: &Config| {
        let has_eight_bits = matches!(
            config.color_buffer_type(),
            Some(glutin::config::ColorBufferType::Rgb { r_size: 8, .. })
        );
        (
            !config.hardware_accelerated(),
            config.num_samples(),
            !has_eight_bits,
            config.alpha_size(),
            config.stencil_size() != 8,
        )
    };
    configs.into_iter().min_by_key(cost)
}

/// Creates an OpenGL 3.3 core context, or an OpenGL ES 3.0 context if that fails.
fn create_context(config: &Config, window: Option<RawWindowHandle>) -> anyhow::Result<NotCurrentContext> {
    let create = |attributes: ContextAttributesBuilder| {
        // SAFETY: the window, if there is one, is alive.
        unsafe { config.display().create_context(config, &attributes.build(window)) }
    };
    let with_api = |api: ContextApi| ContextAttributesBuilder::new().with_context_api(api);
    create(with_api(ContextApi::OpenGl(Some(Version::new(3, 3)))).with_profile(GlProfile::Core)).or_else(
        |desktop_error| {
            create(with_api(ContextApi::Gles(Some(Version::new(3, 0)))))
                .map_err(|es_error| anyhow!("OpenGL: {desktop_error}; OpenGL ES: {es_error}"))
        },
    )
}

fn load(display: &Display) -> anyhow::Result<Gl> {
    // SAFETY: both callers have made a context current, and keep it current for as long as the result is used.
    let gl =
        unsafe { Gl::new(glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name))) };
    // An old driver on Windows ignores the version that was asked for, and gives OpenGL 1.1.
    anyhow::ensure!(gl.is_new_enough(), "{NO_OPENGL}. This computer has {}", gl.driver());
    Ok(gl)
}
