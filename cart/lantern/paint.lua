-- paint: a room's backdrop

-- the backdrop is the ground of
-- the whole room, in the tones
-- that shade.lua reveals
-- @region backdrop 0x8000 64x128 u8
backdrop=0x8000

-- each region has 12 tiles: three
-- floors, a wall and its face, a
-- prop, a fence, water, and a
-- landmark. its bank is sprite
-- 3+region.
function region_tile(n)
 return 32+region*12+n
end

-- the tile under a cell's thing
function ground(cell)
 local f,n=flags[cell],tile(room,cell)
 if (f&wet>0 and n<32) return region_tile(7)
 if (f&thing>0) return region_tile(f&opaque>0 and n<32 and 4 or 0)
 return n
end

-- a candle has no bank of its own
local function is_land(cell)
 local n=ground(cell)
 return not fget(n,1) and not fget(n,2) and tile(room,cell)!=candle
end

-- the layers, from the bottom up
local function paint_water(cell,x,y)
 if is_land(cell) then
  -- land, with its bank
  rrectfill(x-2,y-2,12,12,2,7)
  spr(3+region,x,y+9)
 elseif cell%2==0 and ground(cell)==region_tile(7) and not at_cell[cell] then
  spr(ground(cell),x,y,1,1,cell%4==0)
 end
end

local function paint_floor(cell,x,y)
 if (is_land(cell)) rrectfill(x-1,y-1,10,10,1,0)
end

-- firs and reeds overlap, where
-- stone walls are tiles
local plants={[35]="fir",[36]="fir",[59]="reeds",[60]="reeds"}

local function paint_tile(cell,x,y)
 local n=ground(cell)
 if (fget(n,1)) rectfill(x,y,x+7,y+7,0)
 if n!=region_tile(7) and not plants[n] then
  spr(n,x,y)
 end
end

local function paint_wall(cell,x,y)
 local n=ground(cell)
 if plants[n] then
  figure(plants[n],x,y+cell%2,cell%3==0)
 elseif n==71 or n==72 then
  -- the tower's stones are outlines,
  -- which need an edge
  for way,step in ipairs(steps) do
   if (flags[cell+step] or 2)&opaque==0 then
    line(x+tonum(way==2)*7,y+tonum(way==4)*7,x+tonum(way!=1)*7,y+tonum(way!=3)*7,7)
   end
  end
 end
end

-- yields, to spread the work
function paint_room()
 memset(backdrop,0,0x2000)
 for layer in all{paint_water,paint_floor,paint_tile,paint_wall} do
  for cell=0,271 do
   poke(0x5f55,0x80)
   if (flags[cell]) layer(cell,position(cell))
   poke(0x5f55,0x60)
   if (cell%68==67) cross()
  end
 end
end
