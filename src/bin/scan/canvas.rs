//! The browser's decoders and its JPEG encoder, as a worker reaches them.

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ImageBitmap, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
    WorkerGlobalScope,
};

pub struct Canvas(OffscreenCanvasRenderingContext2d);

fn options(key: &str, value: impl Into<JsValue>) -> Result<Object, JsValue> {
    Object::from_entries(&Array::of1(&Array::of2(&key.into(), &value.into())))
}

impl Canvas {
    /// A white canvas of this size, halved until it has at most so many pixels.
    fn blank(width: u32, height: u32, most_pixels: f64) -> Result<Self, JsValue> {
        let excess = f64::from(width) * f64::from(height) / most_pixels;
        let halvings = (excess.log2() / 2.0).ceil().max(0.0) as u32;
        let canvas = OffscreenCanvas::new((width >> halvings).max(1), (height >> halvings).max(1))?;
        let in_memory = options("willReadFrequently", true)?;
        let context = canvas.get_context_with_context_options("2d", &in_memory)?;
        let canvas = Self(context.ok_or(JsValue::NULL)?.unchecked_into());
        // Past one halving, plain smoothing would skip thin lines.
        let quality = if halvings > 1 { "medium" } else { "low" };
        Reflect::set(&canvas.0, &"imageSmoothingQuality".into(), &quality.into())?;
        canvas.0.set_fill_style_str("white");
        canvas.0.fill_rect(0.0, 0.0, width.into(), height.into());
        Ok(canvas)
    }

    /// The picture in a file, upright.
    pub async fn decoded(file: &[u8], most_pixels: f64) -> Result<Self, JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(file)))?;
        let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
        let bitmap = JsFuture::from(scope.create_image_bitmap_with_blob(&blob)?).await?;
        let bitmap: ImageBitmap = bitmap.unchecked_into();
        let canvas = Self::blank(bitmap.width(), bitmap.height(), most_pixels)?;
        let [width, height] = canvas.extent();
        canvas.0.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height)?;
        bitmap.close();
        Ok(canvas)
    }

    pub fn square(side: u32, pixels: &[u8]) -> Result<Self, JsValue> {
        let canvas = Self::blank(side, side, f64::INFINITY)?;
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels), side)?;
        canvas.0.put_image_data(&image, 0.0, 0.0)?;
        Ok(canvas)
    }

    pub fn shrunk(&self, most_pixels: f64) -> Result<Self, JsValue> {
        let (whole, (width, height)) = (self.0.canvas(), self.size());
        let small = Self::blank(width, height, most_pixels)?;
        let [width, height] = small.extent();
        small.0.draw_image_with_offscreen_canvas_and_dw_and_dh(&whole, 0.0, 0.0, width, height)?;
        Ok(small)
    }

    pub fn size(&self) -> (u32, u32) {
        (self.0.canvas().width(), self.0.canvas().height())
    }

    fn extent(&self) -> [f64; 2] {
        <[u32; 2]>::from(self.size()).map(f64::from)
    }

    pub fn pixels(&self) -> Result<Vec<u8>, JsValue> {
        let [width, height] = self.extent();
        Ok(self.0.get_image_data(0.0, 0.0, width, height)?.data().0)
    }

    pub async fn jpeg(&self) -> Result<Vec<u8>, JsValue> {
        let canvas = self.0.canvas();
        // web-sys has this call's options only behind one more feature.
        let convert: js_sys::Function = Reflect::get(&canvas, &"convertToBlob".into())?.into();
        let promise = convert.call1(&canvas, &options("type", "image/jpeg")?.into())?;
        let blob: Blob = JsFuture::from(js_sys::Promise::from(promise)).await?.unchecked_into();
        Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
    }
}
